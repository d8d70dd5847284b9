#pragma once

#include "common/core/workshop/strokes.h"
#include "common/paint/symbols.h"
#include "common/widgets/widgets.h"

/// What a game gives the stage editor. See docs/architecture.md.
namespace petka::workshop {

class Settings;

/// Something to paint on the map. Its picture is drawn by the game, from a map with just that cell painted.
struct Brush {
    std::string id; ///< Without `allocate`, this is the map symbol.
    Text name;
    double span = 1.2;   ///< The side of the square that the picture shows, in cells.
    bool stamps = false; ///< A drag paints only its first cell.
    /// Adds the fields that the brush needs, and returns the digit that stands for it on the map. Returns
    /// nothing if no digit is free.
    std::function<std::optional<char>(Document&)> allocate{};

    std::optional<char> symbolIn(Document& document) const {
        return allocate ? allocate(document) : id.front();
    }
};

struct BrushName {
    char symbol;
    Text name;
    double span = 1.2;
};

/// Returns a brush for each of `symbols`. Those that `names` has come first, in its order, and the others are
/// called `other`.
std::vector<Brush> brushesFor(std::string_view symbols, const std::vector<BrushName>& names,
                              const Text& other);

struct Kit {
    MapRules map;
    QMargins scenery{}; ///< How many cells of the backdrop are shown round the map.
    /// The symbols whose neighbouring cells are drawn as one piece.
    std::string_view joining{};
    std::vector<Brush> brushes; ///< The first dozen are always on show.
    /// Lists the stage's own fields, and its extra goals.
    void (*describe)(Settings&) = nullptr;
    /// Brings the fields in line with a stroke, which has changed the map from `before`. May be null.
    void (*followStroke)(Document&, const Grid& before) = nullptr;

    /// These two draw in the game's units, with the map's top left corner at the origin. The document may be
    /// faulty.
    void (*drawBackdrop)(QPainter&, const Document&, const QRectF& area) = nullptr;
    void (*drawCells)(QPainter&, const Document&, int layer, const QRect& cells) = nullptr;
    /// Returns the colour behind a brush's picture.
    QColor (*groundColour)(const Document&) = nullptr;

    Text wavesTitle; ///< The name of Page::Waves in this game.
    std::string
        wavesBrush{}; ///< The id of the brush that gives that page its first settings, if it can be empty.
    std::span<const Twist> refusedTwists{};
    /// For a game in which each wave is a layer under the heading `wave:`, the most waves. Otherwise 0.
    int mostWaves = 0;

    /// Returns null if there is no such brush.
    const Brush* brush(const std::string& id) const;
    /// Changes a layer's grid with `stroke`, which gets the brush's symbol, and then the fields that depend
    /// on the grid. Returns false if the brush has no symbol left.
    bool paint(Document& document, int layer, const Brush& brush,
               const std::function<void(Grid&, char)>& stroke) const;
    QRectF areaOf(const QRect& cells) const {
        return {QPointF(cells.topLeft()) * map.cellUnits, QSizeF(cells.size()) * map.cellUnits};
    }

    Picture pictureOf(const Brush& brush, const Document& document) const;
    /// Returns a picture of the stage: its whole map or, if that is large, the part round the start.
    Picture pictureOf(const Document& document) const;
};

/// Calls `draw` for each cell of `grid` within `cells` or next to them, with the origin in the cell's middle.
void drawEachCell(QPainter& painter, const Grid& grid, const QRect& cells, int cellUnits,
                  const std::function<void(char, Cell)>& draw);
/// Draws a label with a digit, which ties a cell to its row in the settings.
void drawDigitTag(QPainter& painter, char digit, QPointF centre, double radius);

/// Returns a picture of a drawing that reaches `radius` units from the origin.
Picture iconOf(const QColor& ground, double radius, Picture drawing);
Picture iconOf(Symbol symbol);
/// Returns `picture` with a small symbol in its corner.
Picture badged(Picture picture, Symbol symbol);

} // namespace petka::workshop
