#pragma once

#include "common/input/pad_keys.h"
#include "common/text/text.h"

#include <QDeadlineTimer>
#include <QPointF>
#include <QTimer>

class QDir;

namespace petka {

class PadReader;

/// The gamepads, which like the keyboard belong to the whole application. Until `start` there are none. They
/// are ignored while no window of Petka has the focus.
class Gamepads : public QObject {
    Q_OBJECT

public:
    struct Pad {
        int id = 0;
        int slot = 0; ///< a pad that is plugged in again takes the free one, and so gets its seat back
        PadButtons held{};
        QPointF move{}; ///< the left stick, at most 1 long
        QPointF aim{};  ///< the right one

        bool touched() const { return held.any() || !move.isNull() || !aim.isNull(); }
    };

    static Gamepads& all();

    /// Where a pad's presses go. A window manager knows nothing of pads, and may not give the focus to a
    /// dialog that one has opened.
    static QWidget* receiver();

    /// Sets the folder in which `start` looks for gamecontrollerdb.txt, the player's own mappings.
    void setMappingsFolder(const QDir& folder);
    /// Starts the thread that reads the pads, and returns at once.
    void start();
    void stop();
    /// Waits until that thread has read the pads once more, and sends all that has changed.
    void synchronize();

    /// In the order of the seats.
    const std::vector<Pad>& pads() const { return pads_; }
    int count() const { return static_cast<int>(pads_.size()); }
    /// Whether hints are to name a pad's buttons instead of keys.
    bool inUse() const { return inUse_; }
    void rumble(int pad);
    /// The names of the pads that cannot be used for want of a mapping.
    QStringList unmappedPads() const;
    /// Tells the player that this pad has no mapping, and how to give it one.
    Text unmappedNotice(const QString& name) const;

signals:
    /// A pad has come or gone, or `inUse` has changed.
    void changed();
    void pulledOut();
    /// The first press on a pad that has no mapping.
    void unmappedPadPressed(const petka::Text& notice);
    /// A press that no game has a use for just now, so it is for the menus.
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
    PadReader* reader_ = nullptr; ///< lives on a thread of its own, and is deleted as that ends
    PadDriver::State state_;      ///< the reader's last report
    std::vector<Pad> pads_;
    std::optional<PadKey> repeating_;
    QTimer repeater_{this};
    bool inUse_ = false;
    QDeadlineTimer keptUntil_; ///< before then, the keyboard does not take the hints from a pad
};

} // namespace petka
