// The view of a sprint: the held piece, the previews, and the time compared with the player's best.
#include "common/paint/drawing.h"
#include "common/paint/lettering.h"
#include "games/tetris/view/best_sprint.h"
#include "games/tetris/view/play/parts.h"
#include "games/tetris/view/play/wells_view.h"
#include "games/tetris/view/words.h"

namespace petka::tetris {
namespace {

constexpr double kPreviewHeight = 60;

QRectF holdBoxIn(const Layout& layout) {
    return {layout.panels[0].left() + 30, layout.panels[0].top() + 44, layout.panels[0].width() - 60, 70};
}

QRectF clockIn(const Layout& layout) {
    return layout.panels[0].adjusted(0, 136, 0, -110);
}

QRectF previewsIn(const Layout& layout) {
    const QRectF first = layout.stations[0].offers.front();
    return {first.topLeft(), QSizeF(first.width(), kSprintPreviews * kPreviewHeight)};
}

void drawSprintFrame(QPainter& painter, const Scene& scene) {
    const Layout& layout = scene.layout;
    const auto [left, right] = layout.panels;
    const std::vector<int>& best = scene.look.bestSplits;
    drawHeading(painter, layout.heading, Words::tr("Sprint"),
                best.empty() ? Words::tr("Clear 40 rows as fast as you can")
                             : Words::tr("Clear 40 rows. Your best time is %1")
                                   .arg(secondsWithTenths(secondsIn(best.back()))));
    drawPlate(painter, {left.topLeft(), QSizeF(left.width(), 126)}, scene.skin);
    drawHead(painter, left, Words::tr("Held piece"), {});
    drawGrid(painter, holdBoxIn(layout), false, scene.skin);
    drawPlate(painter, clockIn(layout), scene.skin);
    drawHead(painter, clockIn(layout), Words::tr("Rows"), {});
    drawGrid(painter, layout.stations[0].well, scene.look.grid, scene.skin);
    drawGrid(painter, previewsIn(layout), false, scene.skin);
    drawPickerLabel(painter, layout.stations[0], Words::tr("Next pieces"), kTeal);
    drawPlate(painter, {right.topLeft(), QSizeF(right.width(), (kPlacingKeys + 1) * kKeyLineHeight + 12)},
              scene.skin);
    drawKeyList(painter, right.adjusted(0, 6, 0, 0), sprintKeys(scene.keys), scene.skin);
}

void paintClock(Canvas& canvas, const QRectF& plate, const Sprint& sprint, const Look& look) {
    const Status& status = sprint.status();
    const QRectF line(plate.left() + 10, plate.top() + 38, plate.width() - 20, 36);
    paintWords(canvas, line, QString("%1 / %2").arg(status.score).arg(kSprintRows), 26, kLightInk,
               Qt::AlignHCenter);
    paintBar(canvas, {line.left(), line.bottom() + 3, line.width(), 8},
             static_cast<double>(status.score) / kSprintRows, kGold);
    paintWords(canvas, line.translated(0, 50), secondsWithTenths(secondsIn(status.steps)), 20, kLightInk,
               Qt::AlignHCenter);
    if (const std::optional<int> behind = sprint.stepsBehind(look.bestSplits))
        paintWords(canvas, line.translated(0, 78),
                   (*behind > 0 ? "+" : "−") + secondsWithTenths(secondsIn(std::abs(*behind))), 17,
                   *behind > 0 ? kLightDanger : kLightSuccess, Qt::AlignHCenter);
}

/// Paints the rival's well in plain colours, below the list of keys.
void paintRivalsWell(Canvas& canvas, const Scene& scene, const Well& well) {
    constexpr double kSmallCell = 8;
    const Field& field = well.field();
    const QSizeF size = QSizeF(field.columns(), field.rows()) * kSmallCell;
    const QRectF panel = scene.layout.panels[1];
    const QRectF area({panel.center().x() - size.width() / 2, panel.bottom() - size.height() - 4}, size);
    paintPlate(canvas, area.adjusted(-4, -4, 4, 4), 6, plateColourOf(scene.skin));
    const auto fill = [&](Square square, Shape shape) {
        canvas.fill({area.topLeft() + QPointF(square.x, square.y) * kSmallCell,
                     QSizeF(kSmallCell - 1, kSmallCell - 1)},
                    colourOf(shape, scene.skin));
    };
    for (int y = field.top(); y < field.rows(); ++y)
        for (int x = 0; x < field.columns(); ++x)
            if (const std::optional<Shape> shape = field.at({x, y}).shape)
                fill({x, y}, *shape);
    for (const Square square : well.piece().squares())
        fill(square, well.piece().shape);
}

void paintSprint(Canvas& canvas, const Scene& scene, const Sprint& sprint) {
    if (const std::optional<Shape> held = sprint.held())
        paintPiece(canvas, holdBoxIn(scene.layout).center(), *held, scene.skin, 1,
                   sprint.mayHold() ? 1 : 0.35);
    const QRectF previews = previewsIn(scene.layout);
    for (int index = 0; index < kSprintPreviews; ++index)
        paintPiece(canvas, {previews.center().x(), previews.top() + (index + 0.5) * kPreviewHeight},
                   sprint.previews()[index], scene.skin, index == 0 ? 1 : 0.8);
    paintClock(canvas, clockIn(scene.layout), sprint, scene.look);
    if (scene.look.rivalsWell != nullptr)
        paintRivalsWell(canvas, scene, *scene.look.rivalsWell);
}

class SprintView final : public WellsView {
public:
    SprintView(const Sprint& sprint, const Scene& scene) : WellsView(scene), sprint_(sprint) {}

    std::optional<SteeredWell> steeredWell() const override {
        return SteeredWell{sprint_.well(), 0, sprint_.aids()};
    }

    void pickByClick(Input& input) const override {
        if (const std::optional<Vec> click = input[kPlacerSeat].click;
            click && holdBoxIn(scene().layout).contains(toPoint(*click)))
            input[kPlacerSeat].tap(Button::Hold);
    }

    void keepIfBest(const GameForm& form, const Verdict& verdict) const override {
        if (verdict.placing)
            keepSplitsIfBest(form.info(), form.profile(), sprint_, verdict.placing->record);
    }

    Summary summary(const Result& result) const override {
        const Status status = result.status;
        return {.headline = status.outcome == Outcome::Won ? PHRASE("Tetris", "All 40 rows!")
                                                           : PHRASE("Tetris", "Buried!"),
                .figures = {{PHRASE("Round", "Time"),
                             [status] { return secondsWithTenths(secondsIn(status.steps)); }},
                            {PHRASE("Tetris", "Rows"), numberText(status.score)},
                            {PHRASE("Tetris", "Pieces"), numberText(sprint_.pieces())}},
                .newGame = {}};
    }

private:
    void paintScene(Canvas& canvas) const override {
        paintRoom(canvas, [&](QPainter& painter) { drawSprintFrame(painter, scene()); });
        paintWell(canvas, 0, sprint_.status().over());
        paintSprint(canvas, scene(), sprint_);
    }

    const Well& wellOf(int /*side*/) const override { return sprint_.well(); }
    const Field& fullestField() const override { return sprint_.well().field(); }

    std::vector<KeyColumn> keyColumns() const override {
        return {{placingColumn(scene().keys).headings, [&keys = scene().keys] { return sprintKeys(keys); }}};
    }

    const Sprint& sprint_;
};

} // namespace

std::unique_ptr<WellsView> makeView(const Sprint& sprint, Scene scene) {
    scene.layout = singleLayout(kNarrowColumns);
    return std::make_unique<SprintView>(sprint, scene);
}

} // namespace petka::tetris
