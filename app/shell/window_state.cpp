#include "app/shell/window_state.h"

#include "app/shell/appearance.h"
#include "common/storage/settings.h"

#include <QScreen>

namespace petka {

void WindowState::restore(QSize firstSize) {
    geometry_ = QByteArray::fromBase64(profile_.get(settings::kGeometry).toLatin1());
    // restoreGeometry() brings a window back from a screen that is gone.
    if (!window_.restoreGeometry(geometry_))
        window_.resize(firstSize.boundedTo(window_.screen()->availableSize() - kTitleBarSize));
    maximised_ = window_.isMaximized();
    if (!maximised_)
        pullOntoScreen();
}

void WindowState::pullOntoScreen() {
    const QRect available = window_.screen()->availableVirtualGeometry();
    const QRect geometry = window_.geometry();
    const QPoint overhang(std::max(0, geometry.right() - available.right()),
                          std::max(0, geometry.bottom() - available.bottom()));
    if (!overhang.isNull())
        window_.move(std::max(available.left(), geometry.left() - overhang.x()),
                     std::max(available.top(), geometry.top() - overhang.y() - kTitleBarSize.height()));
}

void WindowState::setFullScreen(bool fullScreen) {
    if (fullScreen == window_.isFullScreen())
        return;
    noteWindowedState();
    Qt::WindowStates state = window_.windowState();
    window_.setWindowState(
        state.setFlag(Qt::WindowFullScreen, fullScreen).setFlag(Qt::WindowMaximized, maximised_));
}

void WindowState::save() {
    noteWindowedState();
    profile_.set(settings::kGeometry, QString::fromLatin1(geometry_.toBase64()));
}

void WindowState::noteWindowedState() {
    if (window_.isFullScreen() || !window_.isVisible())
        return;
    geometry_ = window_.saveGeometry();
    maximised_ = window_.isMaximized();
}

} // namespace petka
