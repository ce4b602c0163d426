newsglass_layer(ui)
set_target_properties(newsglass_ui PROPERTIES AUTOMOC ON)
target_link_libraries(newsglass_ui PUBLIC newsglass_core newsglass_viz Qt6::Widgets PRIVATE Qt6::Svg)
target_precompile_headers(newsglass_ui PRIVATE
    <QAbstractItemModel> <QApplication> <QBoxLayout> <QComboBox> <QKeyEvent> <QLabel> <QLineEdit> <QMenu> <QPainter>
    <QPainterPath> <QPushButton> <QStackedWidget> <QStyledItemDelegate> <QTimer> <QToolButton> <QTreeView>
    <algorithm> <chrono> <filesystem> <functional> <ranges> <stop_token> <thread> <variant>
    <core/runtime/catalogue.h> <core/train/training.h> <core/api/scene.h> <ui/views/model_view.h> <ui/state/open_workspace.h>
    <viz/canvas/scale.h> <viz/canvas/text.h>)

file(GLOB_RECURSE resources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/*.svg ${PROJECT_SOURCE_DIR}/resources/*.qss)
qt_add_resources(newsglass_ui resources PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${resources})

# Help shows the project's own pages, with their pictures.
file(GLOB_RECURSE pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/*.png)
qt_add_resources(newsglass_ui manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR} FILES ${PROJECT_SOURCE_DIR}/README.md ${pages})
