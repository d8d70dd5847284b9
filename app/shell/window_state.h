#pragma once

#include "common/storage/profile.h"

#include <QWidget>

namespace petka {

/// Saves and restores the size and position that a window has when it is not full screen.
class WindowState {
public:
    WindowState(QWidget& window, Profile& profile) : window_(window), profile_(profile) {}

    /// Restores the window's saved geometry, or else resizes it to `firstSize`.
    void restore(QSize firstSize);
    void setFullScreen(bool fullScreen);
    void save();

private:
    /// Moves the window back onto the screen if it sticks out past the right or bottom edge.
    void pullOntoScreen();
    void noteWindowedState();

    QWidget& window_;
    Profile& profile_;
    /// The window's geometry and maximised state, as they last were outside full screen.
    QByteArray geometry_;
    bool maximised_ = false;
};

} // namespace petka
