#pragma once

#include <QCache>
#include <QCoreApplication>
#include <QFont>
#include <QThread>

namespace newsglass::viz {

/// The key under which a result for a text in a font is cached. Shaping a line costs far more than drawing it, and a
/// picture asks for the same lines in every frame.
struct TextKey {
    QString text;
    QFont font;
    double width = 0;
    int lines = 0;

    bool operator==(const TextKey&) const = default;
};

inline std::size_t qHash(const TextKey& key, std::size_t seed = 0) {
    return qHashMulti(seed, key.text, key.font.pixelSize(), static_cast<int>(key.font.weight()), key.width);
}

/// `compute()`, or what it gave for the same key before. Each call site has its own store of the latest results.
/// Other threads than the GUI's always compute.
template <class Compute>
auto remembered(const TextKey& key, Compute compute) {
    using Value = decltype(compute());
    if (!qApp || QThread::currentThread() != qApp->thread()) {
        return compute();
    }
    static QCache<TextKey, Value> store(4096);
    // Fonts must not outlive the application.
    [[maybe_unused]] static const bool tidied = (qAddPostRoutine([] { store.clear(); }), true);
    if (const Value* known = store.object(key)) {
        return *known;
    }
    Value value = compute();
    store.insert(key, new Value(value));
    return value;
}

} // namespace newsglass::viz
