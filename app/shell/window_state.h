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
    /// Moves the window back onto the screen, if a larger system font has made it outgrow its saved size.
    void pullOntoScreen();
    void noteWindowedState();

    QWidget& window_;
    Profile& profile_;
    /// The geometry, and below whether maximised, as last seen outside full screen, which can hide both.
    QByteArray geometry_;
    bool maximised_ = false;
};

} // namespace petka
