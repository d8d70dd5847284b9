#pragma once

#include "common/storage/profile.h"

#include <QWidget>

namespace petka {

/// Keeps the size and place that a window has when it is not full screen, from one launch to the next.
class WindowState {
public:
    WindowState(QWidget& window, Profile& profile) : window_(window), profile_(profile) {}

    /// Gives the window its saved place, or else `firstSize`.
    void restore(QSize firstSize);
    void setFullScreen(bool fullScreen);
    void save();

private:
    /// A system font that has grown makes the window larger than it was remembered.
    void pullOntoScreen();
    void noteWindowedState();

    QWidget& window_;
    Profile& profile_;
    /// A window manager may report a full-screen window as not maximised, so both are noted beforehand.
    QByteArray geometry_;
    bool maximised_ = false;
};

} // namespace petka
