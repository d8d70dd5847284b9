#include "common/game/kit/kit.h"

#include "common/game/kit/settings.h"
#include "common/paint/sketch.h"

namespace petka::workshop {
namespace {

constexpr QColor kIconInk(0x3A, 0x2A, 0x1A);
constexpr QColor kIconGround(0xF3, 0xE4, 0xC6);

/// Scales the painter of a Picture so that `area` just fits it, and returns all that the picture then shows.
QRectF showInPicture(QPainter& painter, const QRectF& area) {
    const double scale = std::min(kPictureSize.width() / area.width(), kPictureSize.height() / area.height());
    QRectF shown({}, kPictureSize / scale);
    shown.moveCenter(area.center());
    painter.scale(scale, scale);
    painter.translate(-shown.topLeft());
    return shown;
}

} // namespace

std::vector<Brush> brushesFor(std::string_view symbols, const std::vector<BrushName>& names,
                              const Text& other) {
    std::vector<Brush> brushes;
    for (const auto& [symbol, name, span] : names)
        if (symbols.find(symbol) != std::string_view::npos)
            brushes.push_back({{symbol}, name, span});
    for (const char symbol : symbols)
        if (std::ranges::count(names, symbol, &BrushName::symbol) == 0)
            brushes.push_back({{symbol}, other});
    return brushes;
}

const Brush* Kit::brush(const std::string& id) const {
    const auto found = std::ranges::find(brushes, id, &Brush::id);
    return found == brushes.end() ? nullptr : &*found;
}

bool Kit::paint(Document& document, int layer, const Brush& brush,
                const std::function<void(Grid&, char)>& stroke) const {
    Document next = document;
    const std::optional<char> symbol = brush.symbolIn(next);
    if (!symbol)
        return false;
    const Grid before = next.grid(map, layer);
    Grid after = before;
    stroke(after, *symbol);
    if (after == before)
        return true;
    next.setGrid(after, map, layer);
    if (followStroke != nullptr)
        followStroke(next, before);
    Settings::complete(*this, next);
    document = std::move(next);
    return true;
}

Picture Kit::pictureOf(const Brush& brush, const Document& document) const {
    return [this, &brush, document](QPainter& painter) {
        constexpr Cell kSample{2, 2};
        Document sample = document;
        sample.layers = {};
        sample.setGrid(Grid(map.least, map.ground), map);
        paint(sample, 0, brush, [&](Grid& grid, char symbol) { grid.set(kSample, symbol); });
        painter.fillRect(kPictureArea, groundColour(sample));
        const QRect cell(kSample.column, kSample.row, 1, 1);
        showInPicture(painter, squareAround(areaOf(cell).center(), brush.span * map.cellUnits / 2));
        drawCells(painter, sample, 0, cell.adjusted(-1, -1, 1, 1));
    };
}

Picture Kit::pictureOf(const Document& document) const {
    return [this, document](QPainter& painter) {
        constexpr QSize kMostCells(28, 16);
        const Grid grid = document.grid(map);
        QRect cells({}, QSize(grid.columns(), grid.rows()).boundedTo(kMostCells));
        const Cell start = grid.find('@').value_or(Cell{});
        cells.moveTo(std::clamp(start.column - cells.width() / 2, 0, grid.columns() - cells.width()),
                     std::clamp(start.row - cells.height() / 2, 0, grid.rows() - cells.height()));
        if (map.restsOnBottom && !document.layers.empty())
            cells.setTop(std::clamp(grid.rows() - static_cast<int>(document.layers.front().rows.size()) - 1,
                                    0, grid.rows() / 2));
        const QRectF shown = showInPicture(painter, areaOf(cells + QMargins(0, 0, 0, scenery.bottom())));
        {
            const Placed apart(painter, {});
            drawBackdrop(painter, document, shown);
        }
        const auto wave = std::ranges::find(document.layers, "wave", &Layer::heading);
        drawCells(painter, document,
                  wave == document.layers.end() ? 0 : static_cast<int>(wave - document.layers.begin()),
                  QRectF(shown.topLeft() / map.cellUnits, shown.size() / map.cellUnits).toAlignedRect());
    };
}

void drawEachCell(QPainter& painter, const Grid& grid, const QRect& cells, int cellUnits,
                  const std::function<void(char, Cell)>& draw) {
    const QRect near = cells.adjusted(-1, -1, 1, 1) & QRect(0, 0, grid.columns(), grid.rows());
    for (int row = near.top(); row <= near.bottom(); ++row) {
        for (int column = near.left(); column <= near.right(); ++column) {
            if (grid.at({column, row}) == '.')
                continue;
            const Placed placed(painter, QPointF(column + 0.5, row + 0.5) * cellUnits);
            draw(grid.at({column, row}), {column, row});
        }
    }
}

void drawDigitTag(QPainter& painter, char digit, QPointF centre, double radius) {
    Sketch(painter, kIconInk, radius / 6).disc(centre, radius, kPaper);
    painter.fillPath(textPath(centre, QString(QChar(digit)), 1.4 * radius), kIconInk);
}

Picture iconOf(const QColor& ground, double radius, Picture drawing) {
    return [ground, radius, drawing = std::move(drawing)](QPainter& painter) {
        painter.fillRect(kPictureArea, ground.isValid() ? ground : kIconGround);
        const Placed placed(painter, kPictureArea.center(), 78 / radius);
        drawing(painter);
    };
}

Picture iconOf(Symbol symbol) {
    return iconOf({}, 14, [symbol](QPainter& painter) { drawSymbol(painter, symbol, {}, 10, kIconInk); });
}

Picture badged(Picture picture, Symbol symbol) {
    return [picture = std::move(picture), symbol](QPainter& painter) {
        {
            const Placed apart(painter, {});
            picture(painter);
        }
        const QPointF corner = kPictureArea.center() + QPointF(88, 44);
        Sketch(painter, kIconInk, 5).disc(corner, 42, kPaper);
        drawSymbol(painter, symbol, corner, 26, kIconInk);
    };
}

} // namespace petka::workshop
