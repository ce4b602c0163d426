#include "support/suite.h"

#include <QApplication>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    return newsglass::test::runSuite(argc, argv);
}
