// The game's entry in the catalog: its names, modes, keys and help.
#include "games/tetris/view/key_repeat_settings.h"
#include "games/tetris/view/pictures.h"
#include "games/tetris/view/statistics.h"
#include "games/tetris/view/tetris_form.h"

namespace petka::tetris {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Tetris)
};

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

MoreHelp duelHelp() {
    return {
        PHRASE("Tetris", "Duel"),
        {"duel"},
        {{PHRASE("Tetris", "First game"),
          PHRASE("Tetris",
                 "Player 1 picks the most awkward pieces. Player 2 places them, and scores what they can."),
          illustration({"..ZZ....SS...", "J..ZZ..SS.OO.", "JJJ.LLL...OO."}, {Shape::Z, {6, 2}, 0}, 2),
          {"first", "second", "third"}},
         {PHRASE("Tetris", "Swap Seats!"),
          PHRASE("Tetris",
                 "Then you change places. The same offers come in the same order, so luck favours nobody."),
          illustration({}, {Shape::Z, {6, 2}, 0}, {})},
         {PHRASE("Tetris", "The winner"),
          PHRASE("Tetris",
                 "Whoever scores more while placing wins the duel. That score goes into the records."),
          illustration({"JJOOLLLSSTTT.", "JZOOLOSSZZTJ."}, {Shape::I, {12, 4}, 1}, 0)}}};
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
             .picture = portraitOf(Opponent::BuriedComputer)},
            {.id = "duel",
             .title = PHRASE("Tetris", "Duel"),
             .detail = PHRASE("Tetris", "Take turns to bury each other; the higher score wins"),
             .forTwo = true,
             .picture = duelHelp().topics.front().picture}};
}

} // namespace

GameInfo entry() {
    return {.id = "tetris",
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
                         .focusRing = QColor(0xFFB800),
                         .mostInColumn = 4},
            .modes = modes(),
            .controls = {{"left", PHRASE("Tetris", "Left"), Button::Left, {Qt::Key_Left}},
                         {"right", PHRASE("Tetris", "Right"), Button::Right, {Qt::Key_Right}},
                         {"turn", PHRASE("Tetris", "Rotate"), Button::Up, {Qt::Key_Up}},
                         {"turnBack", PHRASE("Tetris", "Rotate back"), Button::Alternate, {Qt::Key_Z}},
                         {"down", PHRASE("Tetris", "Fall faster"), Button::Down, {Qt::Key_Down}},
                         {"drop", PHRASE("Tetris", "Drop"), Button::Action, {Qt::Key_Space}},
                         {"first",
                          PHRASE("Tetris", "Top piece"),
                          Button::First,
                          {Qt::Key_1, keypad(Qt::Key_1)},
                          kPickerSeat},
                         {"second",
                          PHRASE("Tetris", "Middle piece"),
                          Button::Second,
                          {Qt::Key_2, keypad(Qt::Key_2)},
                          kPickerSeat},
                         {"third",
                          PHRASE("Tetris", "Bottom piece"),
                          Button::Third,
                          {Qt::Key_3, keypad(Qt::Key_3)},
                          kPickerSeat}},
            .help = help(),
            .moreHelp = duelHelp(),
            .createForm = [](const GameInfo& info,
                             const Services& services) { return new TetrisForm(info, services); },
            // Only a picker can win, and a picker's score is the pieces that it took.
            .describe =
                [](const Record& record) {
                    return record.won ? Words::tr("%n piece(s)", nullptr, record.score)
                                      : points(record.score);
                },
            .options = {{kRepeatDelay, PHRASE("Tetris", "Key repeat delay (ms):")},
                        {kRepeatInterval, PHRASE("Tetris", "Key repeat interval (ms):")}},
            .statistics = statistics};
}

} // namespace petka::tetris
