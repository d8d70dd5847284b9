#pragma once

#include "common/input/pad_driver.h"

#include <QTimer>

#include <memory>

namespace petka {

/// Polls the SDL gamepad driver on its own thread, since SDL's device search can take seconds on Windows.
class PadReader : public QObject {
    Q_OBJECT

public:
    /// Loads the driver. If the driver's library or SDL2 is missing, no pad is ever reported.
    void open(const QString& mappingsFile);
    /// Sets whether Petka has the focus. While it does not, the pads do not rumble and are polled slowly.
    void setFocused(bool focused);
    void poll();
    void rumble(int id);

signals:
    /// Emitted once for each change of the pads' state, in order, however short a press was.
    void changed(const petka::PadDriver::State& state);

private:
    std::unique_ptr<PadDriver> driver_;
    PadDriver::State reported_;
    bool focused_ = false;
    QTimer timer_{this};
};

} // namespace petka
