#pragma once

#include "common/input/pad_keys.h"
#include "common/text/text.h"

#include <QDeadlineTimer>
#include <QPointF>
#include <QTimer>

class QDir;

namespace petka {

class PadReader;

/// The application's gamepads, which are found only after `start` and ignored while Petka lacks the focus.
class Gamepads : public QObject {
    Q_OBJECT

public:
    struct Pad {
        int id = 0;
        int slot = 0; ///< the lowest number, from 0, that no other pad had when this one was plugged in
        PadButtons held{};
        QPointF move{}; ///< the left stick, at most 1 long
        QPointF aim{};  ///< the right stick, at most 1 long

        bool touched() const { return held.any() || !move.isNull() || !aim.isNull(); }
    };

    static Gamepads& all();

    /// Returns the widget that gets the pads' presses: the focus of the open popup, modal dialog or active
    /// window, in that order, since a window manager may not activate a dialog that a pad has opened.
    static QWidget* receiver();

    /// Sets the folder in which `start` looks for gamecontrollerdb.txt, the player's own mappings.
    void setMappingsFolder(const QDir& folder);
    /// Starts the thread that reads the pads, and returns at once.
    void start();
    void stop();
    /// Blocks until the reader's thread has polled the pads again, and delivers all changes.
    void synchronize();

    /// The connected pads, sorted by `Pad::slot`.
    const std::vector<Pad>& pads() const { return pads_; }
    int count() const { return static_cast<int>(pads_.size()); }
    /// Whether a pad is being used rather than keys or mouse, so that on-screen hints name its buttons.
    bool inUse() const { return inUse_; }
    void rumble(int pad);
    QStringList unmappedPads() const;
    /// Returns a notice that the pad `name` has no mapping, and how to add one.
    Text unmappedNotice(const QString& name) const;

signals:
    /// The list of pads, the state of an unmapped pad, or `inUse()` has changed.
    void changed();
    void pulledOut();
    /// Emitted at the first press on a pad that has no mapping.
    void unmappedPadPressed(const petka::Text& notice);
    /// Emitted for a press that no game has accepted, so that the menus can handle it.
    void unclaimed(petka::PadButton button, bool repeated);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    explicit Gamepads(QObject* parent);
    ~Gamepads() override;

    void endReader();
    void followFocus();
    void receive(const PadDriver::State& state);
    void followUnmapped(const std::vector<PadDriver::UnmappedPad>& before);
    void followPlugs(const std::vector<PadDriver::Reading>& readings);
    void follow(int index, const PadDriver::Reading& reading);
    void repeatDirection();
    void send(QEvent::Type type, PadKey key, bool repeated = false);
    void noteUse(bool byPad);

    QString mappingsFile_;
    PadReader* reader_ = nullptr; ///< lives on its own thread, and is deleted when the thread ends
    PadDriver::State state_;
    std::vector<Pad> pads_;
    std::optional<PadKey> repeating_;
    QTimer repeater_{this};
    bool inUse_ = false;
    QDeadlineTimer inUseUntil_; ///< until this deadline, key presses do not clear `inUse_`
};

} // namespace petka
