#pragma once

#include "common/game/rivals/pace_bar.h"
#include "games/hive/view/puzzles/puzzle_loader.h"
#include "games/hive/view/puzzles/wins.h"
#include "games/hive/view/screens/editor_screen.h"
#include "games/hive/view/screens/level_screen.h"
#include "games/hive/view/screens/level_select.h"
#include "games/hive/view/screens/logo_screen.h"

#include <QStackedLayout>

namespace petka::hive {

/// The player's setting for the "With special cells" check box, shown when they choose a random puzzle.
inline const FlagSetting kSpecialCells{"hive/specialCells"};

/// The Hive's form, which switches between the logo, the list of levels, a puzzle and the editor.
class HiveForm : public GameForm {
public:
    HiveForm(const GameInfo& info, const Services& services);

    void start(const Launch& launch) override;
    void newRound() override;
    WayOut wayBack() override;
    bool inPlay() const override { return screens_->currentWidget() == level_; }
    Status status() const override { return level_->attempt().status(); }
    void leavePlay() override;
    void showMe(int stage) override;
    void keepProgress() override;
    /// Opens the levels in a file or in pasted text.
    void receive(const QMimeData& shared);
    /// Starts the replay's puzzle, with the replay as the rival. Throws BadReplay.
    void race(const SharedReplay& rival);
    void showCalendar();
    void showEditor();
    /// Opens `level` in the editor, asking first if that would replace a draft that has cells and is not on
    /// the family's shelf.
    void edit(const Level& level);
    /// Plays a level of the shelf or of a pack, with the rival, the way back and the next stage of `launch`.
    /// Throws StageError.
    void visit(const Stage& stage, const Launch& launch);

    LevelScreen& level() const { return *level_; }
    /// Returns the editor, which is made when it is first needed.
    EditorScreen& editor();
    BackgroundTask& loading() { return loader_.task(); }

protected:
    std::vector<TitleChoice> titleChoices() override;
    void escape() override;
    bool event(QEvent* event) override;

private:
    bool editing() const { return screens_->currentWidget() == editor_; }
    void connectScreens();
    void showScreen(QWidget* screen, const QString& cardToKeep = {});
    std::vector<TitleChoice> waitingPuzzles();
    /// Returns the title screen's one Continue tile, which asks which puzzle to open if several are waiting.
    TitleChoice continueChoice(const std::vector<TitleChoice>& waiting);
    void chooseWaitingPuzzle();
    void showOriginal() { showScreen(logo_); }
    void showLevels();
    void choosePuzzle();
    void play(const Puzzle& puzzle);
    bool isVisited(const Puzzle& puzzle) const;
    HomeMade homeMadeOf(const Puzzle& puzzle) const;
    void playNext();

    void followAttention();
    void onMove();
    void followPace();
    void keepWin();
    /// Stores the win of a built-in level. Returns its result card, or null in the original game, which has
    /// none.
    Card* keepLevelWin(const Attempt& attempt);
    void advance();
    void goOnAfter(const Verdict& win);

    // Show Me: hive_form_showing.cpp.
    void askToShowMe();
    /// Starts the puzzle on show again for `host`: from an empty comb for the computer, or else as it was
    /// saved.
    void playWith(Host& host);
    void inviteToPlay();

    // The menus: hive_form_menus.cpp.
    void buildRoundMenu();
    void buildLevelMenu();
    /// Returns the level being played or edited, if any. A draft counts only if it is `whole()`.
    std::optional<Level> shownLevel() const;
    void announce(const QString& words);
    void copy();

    // Confirmations before progress is lost: hive_form_questions.cpp.
    /// Opens a question card. `action` runs if the player presses the button labelled `confirm`.
    void ask(Text title, Text loss, Text confirm, std::function<void()> action);
    void askToReset();
    /// Runs `replace`, after asking to abandon the latest saved puzzle from `source` if that has progress.
    void makeRoomFor(Puzzle::Source source, const std::function<void()>& replace);
    void askToAbandon(const Puzzle& puzzle, const std::function<void()>& replace);

    QStackedLayout* screens_ = nullptr;
    LogoScreen* logo_;
    LevelSelect* select_;
    LevelScreen* level_;
    EditorScreen* editor_ = nullptr;
    PuzzleLoader loader_{*this};
    /// The attempt in play, as this copy of Petka last loaded or saved it.
    std::optional<Attempt> kept_;
    /// The puzzle that the player agreed to give up, whose saved moves stay until its replacement loads.
    std::optional<Puzzle> abandoned_;
    /// Delays the screen that follows a win.
    QTimer next_{this};
    /// Holds the result card during the pause between a win and the card's opening.
    std::unique_ptr<Card> result_;
    /// Whether winning a campaign level opens a result card, instead of stamping the board and moving on.
    bool fromMap_ = false;
    Verdict campaignWin_;
    /// The latest request of `visit`, with its stage. It applies only while that stage's level is played.
    Launch visit_;
    std::vector<Move>
        draftMoves_; ///< The moves of a try at the editor's draft, which is not saved as it is played.
    PaceBar* paceBar_ = new PaceBar;
    SharedReplay
        rival_; ///< The latest replay that the player chose to race. It shows only with its own level.
};

} // namespace petka::hive
