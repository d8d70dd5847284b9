#include "app/shell/window_state.h"

#include "common/storage/settings.h"

#include <QScreen>

namespace petka {

void WindowState::restore(QSize firstSize) {
    geometry_ = QByteArray::fromBase64(profile_.get(settings::kGeometry).toLatin1());
    // restoreGeometry() brings a window back from a screen that is gone.
    if (!window_.restoreGeometry(geometry_))
        window_.resize(firstSize.boundedTo(window_.screen()->availableSize() - QSize(0, 40)));
    maximised_ = window_.isMaximized();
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
