#include "games/tetris/view/statistics.h"

#include "common/paint/drawing.h"
#include "games/tetris/view/art.h"

namespace petka::tetris {
namespace {

struct StatisticsWords {
    Q_DECLARE_TR_FUNCTIONS(Tetris)
};

constexpr int kLargestTotal = 1'000'000'000;

NumberSetting total(const QString& name) {
    return {"tetris/statistics/" + name, 0, 0, kLargestTotal};
}

NumberSetting totalOf(Shape shape) {
    return total(QString("pieces/") + kShapeLetters[static_cast<int>(shape)]);
}

} // namespace

void addToStatistics(Profile& profile, const Game& game) {
    profile.change([game](ProfileValues& values) {
        const auto add = [&](const NumberSetting& setting, int more) {
            values[setting.key] = std::min(kLargestTotal, setting.read(values) + more);
        };
        const NumberSetting best = total("best/" + QString::fromUtf8(game.mode().id));
        const int before = best.read(values);
        add(total("games"), 1);
        if (game.mode().placer == Placer::Computer) {
            if (game.status().outcome == Outcome::Won && (before == 0 || game.pieces() < before))
                values[best.key] = game.pieces();
            return;
        }
        values[best.key] = std::max(before, game.status().score);
        add(total("rows"), game.rows());
        for (const Shape shape : kShapes)
            add(totalOf(shape), game.pieces(shape));
    });
}

Card* makeStatisticsCard(const Profile& profile, const GameInfo& info) {
    const auto number = [&](const NumberSetting& setting) {
        return verbatim(QString::number(profile.get(setting)));
    };
    auto* card = new Card("statistics", PHRASE("Tetris", "Statistics"), Card::kWide - 40);
    card->addFigures({{PHRASE("Tetris", "Games"), number(total("games"))},
                      {PHRASE("Tetris", "Rows"), number(total("rows"))}});

    card->addText(PHRASE("Tetris", "Best results"), "heading");
    std::vector<Figure> best;
    for (const ModeInfo& mode : info.modes) {
        const int result = profile.get(total("best/" + mode.id));
        const Text fewest = [&mode] { return mode.title() + '\n' + StatisticsWords::tr("(fewest pieces)"); };
        best.push_back(
            {mode.id == "pick" ? fewest : mode.title, verbatim(result == 0 ? "—" : QString::number(result))});
    }
    card->addFigures(best);

    card->addText(PHRASE("Tetris", "Pieces placed"), "heading");
    auto* grid = new QGridLayout;
    for (const Shape shape : kShapes) {
        const Picture picture = [shape](QPainter& painter) {
            const Placed placed(painter, QRectF({}, kPictureSize).center(), 3.2);
            drawPiece(painter, shape, 0, {});
        };
        grid->addWidget(new PictureView(picture, 46), 0, static_cast<int>(shape));
        grid->addWidget(makeParagraph(number(totalOf(shape))), 1, static_cast<int>(shape));
        grid->setColumnStretch(static_cast<int>(shape), 1);
    }
    card->addLayout(grid);
    card->addButton(PHRASE("Tetris", "Close"));
    return card;
}

} // namespace petka::tetris
