#include "games/tetris/view/campaign/exam_session.h"

#include "common/paint/drawing.h"
#include "common/text/stage_files.h"
#include "games/tetris/view/campaign/backdrops.h"
#include "games/tetris/view/campaign/characters.h"
#include "games/tetris/view/campaign/story.h"
#include "games/tetris/view/pictures.h"
#include "games/tetris/view/words.h"

namespace petka::tetris {
namespace {

GoalWordings goalWordings() {
    return {
        {"pieces <=", [](int most) { return Words::tr("Use at most %n piece(s)", nullptr, most); }},
        {"rows >=", [](int least) { return Words::tr("Clear %n row(s)", nullptr, least); }},
        {"rows <=", [](int most) { return Words::tr("Let him clear at most %n row(s)", nullptr, most); }},
        {"height <=", [](int most) { return Words::tr("Stack no higher than %n row(s)", nullptr, most); }},
        {"combo >=", [](int least) { return Words::tr("Make a combo of %1").arg(least); }},
        {"fours >= 1", [](int) { return Words::tr("Clear four rows at once"); }},
        {"sent >=", [](int least) { return Words::tr("Send %n row(s) of rubbish", nullptr, least); }},
        {"losses <= 0", [](int) { return Words::tr("Do not lose a game"); }}};
}

/// Draws the bottom rows of a stage's well in the middle of a picture.
void drawPreviewWell(QPainter& painter, const Plan& plan, Skin skin) {
    const Field& field = plan.board.field;
    const int rows = std::max(8, field.rows() - field.top() + 1);
    const double scale = (kPictureSize.height() - 16) / (rows * kCell);
    const QRectF area(0, 0, field.columns() * kCell, rows * kCell);
    const Placed placed(painter, QRectF({}, kPictureSize).center() - scale * area.center(), scale);
    drawGrid(painter, area, true, skin);
    for (int y = 0; y < rows; ++y) {
        for (int x = 0; x < field.columns(); ++x) {
            const Placed cell(painter, cornerOf({x, y}));
            drawBlock(painter, field.at({x, field.rows() - rows + y}), skin);
        }
    }
    if (field.top() > field.rows() - 4)
        drawPiece(painter, plan.board.picker == Picker::Hostile ? Shape::S : Shape::T, 0,
                  {area.center().x(), 2 * kCell}, skin);
    if (plan.lampRows)
        painter.fillRect(area, verticalGradient(area, Qt::transparent, QColor(0x0D101C)));
}

Picture previewOf(const Stage& stage) {
    return [&stage](QPainter& painter) {
        const Plan plan = readPlan(stage);
        backdropPicture(stage.chapter)(painter);
        if (plan.task.kind != Task::Kind::Rival && plan.task.kind != Task::Kind::Bury) {
            drawPreviewWell(painter, plan, skinOfChapter(stage.chapter));
            return;
        }
        const Placed placed(painter, {kPictureSize.width() / 2, 98}, 1.25);
        drawCharacter(painter, plan.character,
                      {plan.task.kind == Task::Kind::Bury ? Mood::Worried : Mood::Smug});
    };
}

} // namespace

Campaign examSession() {
    static const std::span<const Stage> files = builtInStages("tetris");
    return {.title = PHRASE("Tetris", "Exam Session"),
            .detail = PHRASE("Tetris", "Twenty stages and four rivals"),
            .chapters = {{PHRASE("Tetris", "The Lecture Hall"), backdropPicture(1), storyOf(1)},
                         {PHRASE("Tetris", "The Library"), backdropPicture(2), storyOf(2)},
                         {PHRASE("Tetris", "The Dormitory"), backdropPicture(3), storyOf(3)},
                         {PHRASE("Tetris", "The Exam Hall"), backdropPicture(4), storyOf(4)}},
            .stages = stagesOf(files, goalWordings(), previewOf),
            .congratulation = PHRASE("Tetris", "You have passed every exam!"),
            .ending = graduation(),
            .deed = {PHRASE("Tetris", "Rows cleared"), "rows"},
            .goalWordings = goalWordings()};
}

std::vector<HelpTopic> examSessionHelp() {
    return {
        {PHRASE("Tetris", "Place"),
         PHRASE("Tetris", "Fill a row to clear it. Each stage has its own task, written above the well."),
         illustration({"xx$xxxx...xxx", "x..xxxxxx$xxx"}, {Shape::T, {8, 3}, 2}, {}),
         {"left", "right", "turn", "down", "drop"}},
        {PHRASE("Tetris", "Pick"),
         PHRASE(
             "Tetris",
             "In most stages you also pick your next piece, with a key or a click. With no pick, chance decides."),
         illustration({"JJOOLLLSSTTT.", "JZOOLOSSZZTJ.", "JZZTIIIILZZJ."}, {Shape::O, {5, 2}, 0}, 1),
         {"first", "second", "third"}},
        {PHRASE("Tetris", "Beat your rivals"),
         PHRASE("Tetris",
                "Against a rival, you pick for their well. Two or more rows at once send them rubbish. "
                "So does a combo: three pieces, one after another, that each clear a row."),
         drawVersus}};
}

} // namespace petka::tetris
