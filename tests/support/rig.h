#pragma once

#include "app/shell/catalog.h"
#include "app/shell/main_window.h"
#include "common/game/real_time_form.h"
#include "tests/support/model_of.h"
#include "tests/support/stored.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace petka::test {

using namespace std::chrono_literals;

/// The whole app in one process, with a profile of its own. Game time passes only through `play`, or while
/// the event loop runs with no ManualClock. Any warning from Qt fails the test.
class Rig {
public:
    /// `languageCode` acts like `--lang`. If it is empty, the player's own language is used.
    explicit Rig(const QString& languageCode = "en", const QString& folder = {});

    /// Marks all help as seen and turns off every game's full screen, so that neither interrupts a test.
    static void settleIn(const PlayerProfile& player);

    GameForm& open(const QString& game);
    /// Starts a round. An empty `mode` means the game's first mode, or level 1 in The Hive.
    template <typename Form = GameForm>
    Form& start(const QString& game, const QString& mode = {}, Seed seed = 1, bool watched = false) {
        return static_cast<Form&>(startRound(game, mode, seed, watched));
    }
    /// Opens a real-time game, and returns its saved rounds.
    std::vector<WaitingRound> waitingIn(const QString& game) {
        open(game);
        return runner()->waiting();
    }
    /// Returns the form on show, which may be that of a turn in the cup or of a try in the workshop.
    GameForm& form() const;
    /// Returns the current game's runner, or null if the game is not played in real time.
    RoundRunner* runner() const {
        auto* realTime = qobject_cast<RealTimeForm*>(&form());
        return realTime != nullptr ? &realTime->runner() : nullptr;
    }
    /// Returns the current form's visible playfield.
    Playfield& playfield() const;
    /// Returns the name of the top card, or an empty text if no card is open.
    QString card() const;

    /// Advances a real-time game by `time`, frame by frame. In The Hive it waits for that long instead.
    void play(std::chrono::nanoseconds time, int framesPerSecond = 60) const;
    /// Presses Start on the card that a new round waits behind, and lets the countdown pass.
    void getReady();
    /// Lets the round run until its result shows. In The Hive it solves the puzzle instead.
    void playOut() const;
    /// Lets the computer play the round as if it were a person at the keys, for at most this long.
    void playLikeAPerson(std::chrono::seconds time) const;
    /// Returns the real-time round's state as JSON.
    std::string state() const;
    void resize(QSize size);

    /// Presses and releases a key in the widget that has the focus.
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void hold(Qt::Key key);
    void release(Qt::Key key);
    /// Sends a key event with a scan code, as X11 would deliver it.
    void send(QEvent::Type type, int key, quint32 scanCode, Qt::KeyboardModifiers modifiers = {},
              bool repeat = false);
    /// Sends a mouse event at a point in the playfield's world coordinates.
    void mouse(QEvent::Type type, QPointF world, Qt::MouseButton button = Qt::NoButton) const;
    void point(QPointF world) const { mouse(QEvent::MouseMove, world); }
    void click(QPointF world, Qt::MouseButton button = Qt::LeftButton) const;
    /// Clicks the visible button with this text, once it is enabled.
    bool press(const QString& text);
    /// Clicks the visible button with this object name, once it is enabled.
    bool pressNamed(const QString& name);
    bool choose(const QString& menuEntry) const;
    /// Sends a click or a double click through the window, as the system would.
    void clickInWindow(QPoint at, int clicks = 1);
    QPoint middleOf(const QString& buttonText) const;

    /// Returns the texts of all visible labels and buttons, and the descriptions of the tiles.
    QStringList texts() const;
    /// Whether any timer in the window is running, other than the one that waits for midnight.
    bool anyTimerRuns() const;
    /// Waits for every save, and returns the profile's folder.
    QString savedFolder();

    QTemporaryDir scratch;
    Profile household;
    PlayerProfile profile = players::last(household); ///< The player that the window starts with.
    Sound sound{household};
    Language language;
    MainWindow window;

private:
    bool pressWhere(const char* property, const QString& value);
    GameForm& startRound(const QString& game, const QString& mode, Seed seed, bool watched);
};

/// Gives the player the mark 3 in the first `count` stages of a game's campaign.
void passStages(const PlayerProfile& player, const QString& game, int count);

/// Adds a row "game" for each game in the catalog, or only for those that are played in real time.
void addGameRows(bool realTimeOnly = false);
/// Adds a row "game" for each game whose stages are stage files.
void addStageGameRows();

} // namespace petka::test
