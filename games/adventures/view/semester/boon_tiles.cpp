#include "games/adventures/view/semester/boon_tiles.h"

#include "common/paint/drawing.h"
#include "common/text/stage_files.h"
#include "common/widgets/tile.h"
#include "games/adventures/view/art/boon_art.h"
#include "games/adventures/view/semester/semester_pictures.h"

namespace petka::adventures {
namespace {

constexpr double kBoonTileSize = 52;

QString explanationOf(const ShownBoon& shown) {
    const auto nameOf = [](const Boon& boon) { return inCurrentLanguage(boon.name)(); };
    if (shown.level == 0)
        return PHRASE("Adventures", "Not found yet")();
    const std::vector<std::string>& parts = shown.boon->parts;
    const QString recipe =
        parts.empty() ? QString()
                      : " = " + nameOf(boonNamed(parts.front())) + " + " + nameOf(boonNamed(parts.back()));
    return nameOf(*shown.boon) + recipe + '\n' + inCurrentLanguage(shown.boon->use)();
}

class BoonTile final : public petka::Tile {
public:
    BoonTile(const Theme& theme, const ShownBoon& shown) : petka::Tile(theme), shown_(shown) {
        setObjectName(QString::fromStdString(shown.boon->id));
        setSpokenName(this, [shown] { return explanationOf(shown); });
    }

protected:
    QSizeF wantedSize() const override { return {kBoonTileSize, kBoonTileSize}; }
    void enterEvent(QEnterEvent* /*event*/) override { emit reached(); }

    void paint(QPainter& painter, const QRectF& area) override {
        const QRectF face = paintPlate(painter, area, 10, theme().raised());
        const Placed placed(painter, face.center(), face.height() / 100);
        painter.setOpacity(shown_.level == 0 ? 0.3 : 1);
        if (shown_.level == 0)
            drawSign(painter, {});
        else
            drawBoonBadge(painter, *shown_.boon, shown_.level);
    }

private:
    ShownBoon shown_;
};

} // namespace

void addBoonTiles(Card& card, const Theme& theme, const std::vector<std::vector<ShownBoon>>& groups,
                  int columns) {
    QLabel* explanation = makeParagraph(verbatim({}));
    explanation->setObjectName("explanation");
    explanation->setMinimumHeight(62); // so that the card keeps its size as the text changes
    auto* rows = makeLayout<QVBoxLayout>(nullptr, 0);
    for (const std::vector<ShownBoon>& group : groups) {
        QHBoxLayout* row = nullptr;
        for (const ShownBoon& shown : group) {
            if (row == nullptr || row->count() == columns) {
                row = makeLayout<QHBoxLayout>(nullptr, 0);
                row->setAlignment(Qt::AlignHCenter);
                rows->addLayout(row);
            }
            auto* tile = new BoonTile(theme, shown);
            const auto explain = [explanation, shown] { explanation->setText(explanationOf(shown)); };
            QObject::connect(tile, &petka::Tile::reached, explanation, explain);
            QObject::connect(tile, &QAbstractButton::clicked, explanation, explain);
            if (explanation->text().isEmpty() && shown.level > 0)
                explain();
            row->addWidget(tile);
        }
        rows->addSpacing(6);
    }
    card.addLayout(rows);
    card.addWidget(explanation);
}

} // namespace petka::adventures
