newsglass_layer(viz)
set_target_properties(newsglass_viz PROPERTIES AUTOMOC ON)
target_link_libraries(newsglass_viz PUBLIC Qt6::Widgets Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6)
target_precompile_headers(newsglass_viz PRIVATE
    <QApplication> <QBoxLayout> <QPainter> <QPainterPath> <QWidget> <QtEvents>
    <algorithm> <cmath> <functional> <numeric> <optional> <span> <vector>)
