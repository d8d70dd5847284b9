#pragma once

#include "common/input/pad_driver.h"

#include <QTimer>

#include <memory>

namespace petka {

/// Loads the pads' module and polls it. It lives on a thread of its own, because on Windows SDL can take
/// seconds to look for devices.
class PadReader : public QObject {
    Q_OBJECT

public:
    /// Without the module, or without SDL2, there are never any pads.
    void open(const QString& mappingsFile);
    /// Without the focus nothing rumbles, and the pads are read only to see them come and go. Always reports
    /// the present state.
    void setFocused(bool focused);
    void poll();
    void rumble(int id);

signals:
    /// Emitted once for each change of the pads' state, in order, however short a press was.
    void changed(const petka::PadDriver::State& state);

private:
    void report(const PadDriver::State& state);

    std::unique_ptr<PadDriver> driver_;
    PadDriver::State reported_;
    bool focused_ = false;
    QTimer timer_{this};
};

} // namespace petka
