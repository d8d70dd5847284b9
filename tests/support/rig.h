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
    /// The language is as if named on the command line; with none, it is the player's own.
    explicit Rig(const QString& languageCode = "en", const QString& folder = {});

    /// Keeps How to play, and a game's own full screen, out of a player's way.
    static void settleIn(const PlayerProfile& player);

    GameForm& open(const QString& game);
    /// Starts a round of `mode`, or of the game's first; in the Hive, of level 1.
    template <typename Form = GameForm>
    Form& start(const QString& game, const QString& mode = {}, Seed seed = 1, bool watched = false) {
        return static_cast<Form&>(startRound(game, mode, seed, watched));
    }
    /// Opens a real-time game, and returns its saved rounds.
    std::vector<WaitingRound> waitingIn(const QString& game) {
        open(game);
        return runner()->waiting();
    }
    GameForm& form() const { return *window.currentForm(); }
    /// Null in a game that is not played in real time.
    RoundRunner* runner() const {
        auto* realTime = qobject_cast<RealTimeForm*>(&form());
        return realTime != nullptr ? &realTime->runner() : nullptr;
    }
    /// The one that is on show.
    Playfield& playfield() const;
    /// The name of the top card; empty if there is none.
    QString card() const;

    /// The Hive has no steps, so there the real time passes.
    void play(std::chrono::nanoseconds time, int framesPerSecond = 60) const;
    /// Presses Start on the card that a new round waits behind, and lets the countdown pass.
    void getReady();
    /// Until the round is over and its result shows. A Hive puzzle is solved; a built-in level has no card.
    void playOut() const;
    /// Lets the computer play the round as if it were a person at the keys, for at most this long.
    void playLikeAPerson(std::chrono::seconds time) const;
    /// All of the real-time round's state.
    std::string state() const;
    void resize(QSize size);

    /// Keys go where the focus is, as a keyboard's would.
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void hold(Qt::Key key);
    void release(Qt::Key key);
    /// A key event as X11 would deliver it.
    void send(QEvent::Type type, int key, quint32 scanCode, Qt::KeyboardModifiers modifiers = {},
              bool repeat = false);
    /// Mouse events at a point of the game's world.
    void mouse(QEvent::Type type, QPointF world, Qt::MouseButton button = Qt::NoButton) const;
    void point(QPointF world) const { mouse(QEvent::MouseMove, world); }
    void click(QPointF world, Qt::MouseButton button = Qt::LeftButton) const;
    /// Clicks the visible button with this text, once it is enabled.
    bool press(const QString& text);
    /// The same for the button with this object name.
    bool pressNamed(const QString& name);
    bool choose(const QString& menuEntry) const;
    /// A click or a double click that goes through the window, as a real one does.
    void clickInWindow(QPoint at, int clicks = 1);
    QPoint middleOf(const QString& buttonText) const;

    /// The texts of all visible labels and buttons, and what else the tiles say.
    QStringList texts() const;
    /// Besides the one that waits for midnight.
    bool anyTimerRuns() const;
    /// Waits for every save, and returns the profile's folder.
    QString savedFolder();

    QTemporaryDir scratch;
    Profile household;
    PlayerProfile profile = players::last(household); ///< of the player that the window starts with
    Sound sound{household};
    Language language;
    MainWindow window;

private:
    bool pressWhere(const char* property, const QString& value);
    GameForm& startRound(const QString& game, const QString& mode, Seed seed, bool watched);
};

/// Gives the first `count` stages of a game's campaign a 3.
void passStages(const PlayerProfile& player, const QString& game, int count);

/// Adds a row "game" for each game in the catalog, or only for those that are played in real time.
void addGameRows(bool realTimeOnly = false);

} // namespace petka::test
