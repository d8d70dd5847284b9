#pragma once

#include "common/input/pad_keys.h"

#include <QDeadlineTimer>
#include <QPointF>
#include <QTimer>

#include <memory>

namespace petka {

/// The gamepads, which like the keyboard belong to the whole application. Until `start` there are none. They
/// are ignored while no window of Petka has the focus.
class Gamepads : public QObject {
    Q_OBJECT

public:
    /// A stick does nothing within this share of its way.
    static constexpr double kDeadZone = 0.25;

    struct Pad {
        int id = 0;
        int slot = 0; ///< a pad that is plugged in again takes the free one, and so gets its seat back
        PadButtons held{};
        QPointF move{}; ///< the left stick, at most 1 long
        QPointF aim{};  ///< the right one
    };

    static Gamepads& all();

    /// Where a pad's presses go. A window manager knows nothing of pads, and may not give the focus to a
    /// dialog that one has opened.
    static QWidget* receiver();

    /// Loads the module. Without that, or without SDL2, there are never any pads.
    void start();
    void stop();
    /// Reads the pads, and sends what has changed. A timer calls this.
    void poll();

    /// In the order of the seats.
    const std::vector<Pad>& pads() const { return pads_; }
    int count() const { return static_cast<int>(pads_.size()); }
    /// Whether hints are to name a pad's buttons instead of keys.
    bool inUse() const { return inUse_; }
    void rumble(int pad);

signals:
    /// A pad has come or gone, or `inUse` has changed.
    void changed();
    void pulledOut();
    /// A press that no game has a use for just now, so it is for the menus.
    void unclaimed(petka::PadButton button, bool repeated);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    explicit Gamepads(QObject* parent);

    void followPlugs(const std::vector<PadDriver::Reading>& readings);
    void follow(int index, const PadDriver::Reading& reading);
    void send(QEvent::Type type, PadKey key, bool repeated = false);
    void noteUse(bool byPad);

    std::unique_ptr<PadDriver> driver_;
    std::vector<Pad> pads_;
    QTimer timer_{this};
    std::optional<PadKey> repeating_;
    QDeadlineTimer nextRepeat_;
    bool inUse_ = false;
    QDeadlineTimer keptUntil_; ///< before then, the keyboard does not take the hints from a pad
};

} // namespace petka
