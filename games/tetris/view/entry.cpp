// The game's entry in the catalog: its names, modes, keys and help.
#include "common/text/stage_files.h"
#include "games/tetris/view/campaign/exam_session.h"
#include "games/tetris/view/key_repeat_settings.h"
#include "games/tetris/view/pictures.h"
#include "games/tetris/view/statistics.h"
#include "games/tetris/view/tetris_form.h"
#include "games/tetris/view/words.h"
#include "games/tetris/view/workshop/kit.h"

namespace petka::tetris {
namespace {

/// Describes a record of `pick`. An unfinished round has the computer's points in place of a piece count.
QString inPieces(const Record& record) {
    return record.won ? Words::tr("%n piece(s)", nullptr, record.score) : points(record.score);
}

QString asSprint(const Record& record) {
    return record.won ? secondsWithTenths(record.ms / 1000.0) : Words::tr("%n row(s)", nullptr, record.score);
}

std::vector<HelpTopic> help() {
    return {
        {PHRASE("Tetris", "Player 1 picks"),
         PHRASE("Tetris", "Choose the next piece with a key or a click. You can change your mind until the "
                          "falling piece locks; with no pick, chance decides."),
         illustration({"JJJ..OO...ZZ.", "LLJ..OO.T..ZZ"}, {Shape::T, {6, 2}, 2}, 1),
         {"first", "second", "third"}},
        {PHRASE("Tetris", "Player 2 places"),
         PHRASE("Tetris", "Move and rotate the piece as it falls."),
         illustration({"JJJ..OO...ZZ.", "LLJ..OO.T..ZZ"}, {Shape::S, {3, 3}, 1}, {}),
         {"left", "right", "turn", "turnBack", "down", "drop"}},
        {PHRASE("Tetris", "Clear rows"),
         PHRASE("Tetris", "One to four full rows give 10, 30, 50 or 80 points. Every 100 points the pieces "
                          "fall faster. The game ends when a new piece does not fit."),
         illustration({"JJOOLLLSSTTT.", "JZOOLOSSZZTJ.", "JZZTIIIILZZJ.", "OOZTTSSLLLJJ."},
                      {Shape::I, {12, 3}, 1}, {}),
         {KeyMap::kPause}}};
}

Picture duelPicture() {
    return illustration({"..ZZ....SS...", "J..ZZ..SS.OO.", "JJJ.LLL...OO."}, {Shape::Z, {6, 2}, 0}, 2);
}

MoreHelp moreModesHelp() {
    return {
        PHRASE("Tetris", "More Modes"),
        {"duel", "versus", "versus-two", "sprint"},
        {{PHRASE("Tetris", "Duel"),
          PHRASE(
              "Tetris",
              "One picks the most awkward pieces, and the other places them. Then you change places, and the "
              "same offers come again. Whoever scores more while placing wins."),
          duelPicture()},
         {PHRASE("Tetris", "Versus"),
          PHRASE(
              "Tetris",
              "Place pieces in your own well, and pick pieces for your rival. Two, three or four rows at once send "
              "1, 2 or 4 rows of rubbish, or cancel rubbish that waits beside your well. Win two games."),
          drawVersus,
          {"first", "second", "third"}},
         {PHRASE("Tetris", "Sprint"),
          PHRASE(
              "Tetris",
              "Clear 40 rows against the clock. You see five pieces ahead, and can put one aside for later."),
          drawSprint,
          {"hold"}}}};
}

std::vector<Gesture> gestures() {
    std::vector<Gesture> all = placingGestures();
    all.push_back(pickingGesture());
    return all;
}

std::vector<ModeInfo> modes() {
    return {{.id = "duo",
             .title = PHRASE("Tetris", "Two players"),
             .detail = PHRASE("Tetris", "One picks, the other places"),
             .forTwo = true},
            {.id = "solo",
             .title = PHRASE("Tetris", "Solo"),
             .detail = PHRASE("Tetris", "Chance picks, you place"),
             .picture = portraitOf(Opponent::Chance)},
            {.id = "kind",
             .title = PHRASE("Tetris", "Kind computer"),
             .detail = PHRASE("Tetris", "It picks the most useful piece, you place"),
             .picture = portraitOf(Opponent::KindComputer)},
            {.id = "hostile",
             .title = PHRASE("Tetris", "Hostile computer"),
             .detail = PHRASE("Tetris", "It picks the most awkward piece, you place"),
             .picture = portraitOf(Opponent::HostileComputer)},
            {.id = "pick",
             .title = PHRASE("Tetris", "You pick"),
             .detail = PHRASE("Tetris", "Bury the computer using as few pieces as you can"),
             .ranking = Ranking::Fewest,
             .picture = portraitOf(Opponent::BuriedComputer),
             .describe = inPieces},
            {.id = "duel",
             .title = PHRASE("Tetris", "Duel"),
             .detail = PHRASE("Tetris", "Take turns to bury each other; the higher score wins"),
             .forTwo = true,
             .picture = duelPicture()},
            {.id = "versus",
             .title = PHRASE("Tetris", "Versus the computer"),
             .detail = PHRASE("Tetris", "Two wells: place in yours, pick for the computer's"),
             .picture = drawVersusComputer,
             .describe = asMatch,
             .againstComputer = true},
            {.id = "versus-two",
             .title = PHRASE("Tetris", "Versus for two"),
             .detail = PHRASE("Tetris", "Two wells: each picks for the other"),
             .forTwo = true,
             .picture = drawVersus,
             .describe = asMatch},
            {.id = "sprint",
             .title = PHRASE("Tetris", "Sprint"),
             .detail = PHRASE("Tetris", "Clear 40 rows as fast as you can"),
             .ranking = Ranking::Speed,
             .picture = drawSprint,
             .describe = asSprint}};
}

} // namespace

GameInfo entry() {
    return {.id = "tetris",
            .rules = rulesOf<Game>(builtInStages(Game::kFacts.id)),
            .title = PHRASE("Tetris", "Tetris"),
            .blurb = PHRASE("Tetris", "One picks the pieces, the other places them."),
            .credit = PHRASE("Tetris", "Based on a student's two-player Tetris for Java and SWT."),
            .theme = {.backdrop = kTeal,
                      .panel = "#F4F6F6",
                      .ink = "#172B2B",
                      .muted = "#4C6363",
                      .accent = kTeal,
                      .onAccent = Qt::white},
            .poster = illustration(
                {"J...........L", "JJJ...OO..LLL", "ZZ.SS.OOTTT.I", "IZZSS.LLLTJJI", "OOTTT.LSSZZJI"},
                {Shape::T, {5, 2}, 2}, 1),
            .titleArt = {.scene = drawTitleScene,
                         .top = QColor(0xFFF3B0),
                         .bottom = QColor(0xFFB800),
                         .outline = QColor(0x02363A),
                         .focusRing = QColor(0xFFB800)},
            .tunes = {"falling-blocks", "reading-room"},
            .modes = modes(),
            .controls = controls(),
            .help = help(),
            .gestures = gestures(),
            .twistWords = {{Twist::TiedHands, PHRASE("Tetris", "Tied hands: no turning")},
                           {Twist::Hiccups, PHRASE("Tetris", "Hiccups: the piece turns by itself")}},
            .demonstrate = demonstrate,
            .moreHelp = moreModesHelp(),
            .campaignHelp = examSessionHelp(),
            .createForm = [](const GameInfo& info,
                             const Services& services) { return new TetrisForm(info, services); },
            .options = {{kRepeatDelay, PHRASE("Tetris", "Key repeat delay (ms):")},
                        {kRepeatInterval, PHRASE("Tetris", "Key repeat interval (ms):")}},
            .campaign = examSession(),
            .statistics = statistics,
            .linkedModes = {{"duo", "duo"},
                            {"duel", "duel"},
                            {"versus", "versus-two"},
                            {"versus-two", "versus-two"}},
            .startNetworkGame =
                [](GameForm& form, const NetworkGame& request) {
                    static_cast<TetrisForm&>(form).link().open(request);
                },
            .kit = workshopKit};
}

} // namespace petka::tetris
