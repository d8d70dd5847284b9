#include "games/tetris/view/entry.h"

#include "common/ui/drawing.h"
#include "games/tetris/view/art.h"
#include "games/tetris/view/handling.h"
#include "games/tetris/view/tetris_form.h"

namespace petka::tetris {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Tetris)
};

/// `stack` is rows of the letters of shapes, standing on the floor of a field 13 wide and 10 high.
Picture scene(QStringList stack, const Tetramino& piece, std::optional<int> picked) {
    return [stack = std::move(stack), piece, picked](QPainter& painter) {
        painter.fillRect(QRectF({}, kPictureSize), kSurround);
        const Placed placed(painter, {12, 10}, 16 / kCell);
        drawGrid(painter, {0, 0, 13 * kCell, 10 * kCell}, true);
        for (int row = 0; row < stack.size(); ++row) {
            for (int x = 0; x < stack[row].size(); ++x) {
                const Placed cell(painter, cornerOf({x, 10 - static_cast<int>(stack.size()) + row}));
                if (const qsizetype shape = QString::fromUtf8(kShapeLetters).indexOf(stack[row][x]);
                    shape >= 0)
                    drawBlock(painter, kShapes[shape]);
            }
        }
        drawPiece(painter, piece.shape, piece.quarters, cornerOf(piece.corner));
        const std::array offered{Shape::L, Shape::I, Shape::S};
        for (int i = 0; i < kOffers; ++i) {
            const QRectF box(13.8 * kCell, i * 3.45 * kCell, 4.8 * kCell, 3.1 * kCell);
            drawGrid(painter, box, false);
            drawPiece(painter, offered[i], 0, box.center());
            if (picked == i)
                drawPickMark(painter, box);
        }
    };
}

std::vector<HelpTopic> help() {
    return {{[] { return Words::tr("Player 1 picks"); },
             [] {
                 return Words::tr(
                     "Choose the next piece with a key or a click. You can change your mind until the "
                     "falling piece locks; with no pick, chance decides.");
             },
             scene({"JJJ..OO...ZZ.", "LLJ..OO.T..ZZ"}, {Shape::T, {6, 2}, 2}, 1),
             {"first", "second", "third"}},
            {[] { return Words::tr("Player 2 places"); },
             [] { return Words::tr("Move and rotate the piece as it falls."); },
             scene({"JJJ..OO...ZZ.", "LLJ..OO.T..ZZ"}, {Shape::S, {3, 3}, 1}, {}),
             {"left", "right", "turn", "turnBack", "down", "drop"}},
            {[] { return Words::tr("Clear rows"); },
             [] {
                 return Words::tr(
                     "One to four full rows give 10, 30, 50 or 80 points. Every 100 points the pieces "
                     "fall faster. The game ends when a new piece does not fit.");
             },
             scene({"JJOOLLLSSTTT.", "JZOOLOSSZZTJ.", "JZZTIIIILZZJ.", "OOZTTSSLLLJJ."},
                   {Shape::I, {12, 3}, 1}, {}),
             {KeyMap::kPause}}};
}

MoreHelp duelHelp() {
    return {
        [] { return Words::tr("Duel"); },
        {"duel"},
        {{[] { return Words::tr("First game"); },
          [] {
              return Words::tr(
                  "Player 1 picks the most awkward pieces. Player 2 places them, and scores what they can.");
          },
          scene({"..ZZ....SS...", "J..ZZ..SS.OO.", "JJJ.LLL...OO."}, {Shape::Z, {6, 2}, 0}, 2),
          {"first", "second", "third"}},
         {[] { return Words::tr("Swap Seats!"); },
          [] {
              return Words::tr(
                  "Then you change places. The same offers come in the same order, so luck favours nobody.");
          },
          scene({}, {Shape::Z, {6, 2}, 0}, {})},
         {[] { return Words::tr("The winner"); },
          [] {
              return Words::tr(
                  "Whoever scores more while placing wins the duel. That score goes into the records.");
          },
          scene({"JJOOLLLSSTTT.", "JZOOLOSSZZTJ."}, {Shape::I, {12, 4}, 1}, 0)}}};
}

std::vector<ModeInfo> modes() {
    return {{"duo", [] { return Words::tr("Two players"); },
             [] { return Words::tr("One picks, the other places"); }},
            {"solo", [] { return Words::tr("Solo"); }, [] { return Words::tr("Chance picks, you place"); }},
            {"kind", [] { return Words::tr("Kind computer"); },
             [] { return Words::tr("It picks the most useful piece, you place"); }},
            {"hostile", [] { return Words::tr("Hostile computer"); },
             [] { return Words::tr("It picks the most awkward piece, you place"); }},
            {"pick", [] { return Words::tr("You pick"); },
             [] { return Words::tr("Bury the computer using as few pieces as you can"); }, Ranking::Fewest},
            {"duel", [] { return Words::tr("Duel"); },
             [] { return Words::tr("Take turns to bury each other; the higher score wins"); }}};
}

} // namespace

GameInfo entry() {
    return {
        .id = "tetris",
        .digit = 4,
        .title = [] { return Words::tr("Tetris"); },
        .blurb = [] { return Words::tr("One picks the pieces, the other places them."); },
        .credit = [] { return Words::tr("Based on a student's two-player Tetris for Java and SWT."); },
        .theme = {.backdrop = kTeal,
                  .panel = "#F4F6F6",
                  .ink = "#172B2B",
                  .muted = "#4C6363",
                  .accent = kTeal,
                  .onAccent = Qt::white},
        .poster = scene({"J...........L", "JJJ...OO..LLL", "ZZ.SS.OOTTT.I", "IZZSS.LLLTJJI", "OOTTT.LSSZZJI"},
                        {Shape::T, {5, 2}, 2}, 1),
        .modes = modes(),
        .controls =
            {{"left", [] { return Words::tr("Left"); }, Button::Left, {Qt::Key_Left}},
             {"right", [] { return Words::tr("Right"); }, Button::Right, {Qt::Key_Right}},
             {"turn", [] { return Words::tr("Rotate"); }, Button::Up, {Qt::Key_Up}},
             {"turnBack", [] { return Words::tr("Rotate back"); }, Button::Alternate, {Qt::Key_Z}},
             {"down", [] { return Words::tr("Fall faster"); }, Button::Down, {Qt::Key_Down}},
             {"drop", [] { return Words::tr("Drop"); }, Button::Action, {Qt::Key_Space}},
             {"first", [] { return Words::tr("Top piece"); }, Button::First, {Qt::Key_1, keypad(Qt::Key_1)}},
             {"second",
              [] { return Words::tr("Middle piece"); },
              Button::Second,
              {Qt::Key_2, keypad(Qt::Key_2)}},
             {"third",
              [] { return Words::tr("Bottom piece"); },
              Button::Third,
              {Qt::Key_3, keypad(Qt::Key_3)}}},
        .help = help(),
        .moreHelp = duelHelp(),
        .createForm = [](const GameInfo& info, Services services) { return new TetrisForm(info, services); },
        // Only a picker can win, and a picker's score is the pieces that it took.
        .describe =
            [](const Record& record) {
                return record.won ? Words::tr("%n piece(s)", nullptr, record.score) : points(record.score);
            },
        .options = {{kRepeatDelay, [] { return Words::tr("Key repeat delay (ms):"); }},
                    {kRepeatInterval, [] { return Words::tr("Key repeat interval (ms):"); }}}};
}

} // namespace petka::tetris
