#include "games/bubbles/view/workshop/map_art.h"

#include "common/paint/drawing.h"
#include "games/bubbles/model/court/picture.h"
#include "games/bubbles/model/court/terms.h"
#include "games/bubbles/view/court/backdrop.h"
#include "games/bubbles/view/court/thing_art.h"
#include "games/bubbles/view/court/town_picture.h"
#include "games/bubbles/view/workshop/kit.h"

namespace petka::bubbles::editing {
namespace {

/// Returns what a layer holds, standing still. What is faulty in it is left out.
TourWave contentOf(const workshop::Layer& layer, int wave) {
    Manner manner{.hueShift = 3 * wave};
    for (const std::string& word : workshop::wordsOf(layer.value))
        if (const auto* const hue = std::ranges::find(kHueNames, word); hue != kHueNames.end())
            manner.hue = kTourHues[hue - kHueNames.begin()];
    const std::string symbols = pictureSymbols();
    const workshop::Grid grid = layer.grid(kMap);
    std::vector<StageLine> rows;
    for (std::string row : grid.lines()) {
        std::ranges::replace_if(
            row, [&](char symbol) { return symbols.find(symbol) == std::string::npos; }, '.');
        rows.push_back({0, row});
    }
    TourWave content;
    addPicture(rows, manner, content);
    return content;
}

/// Draws the things that lie in `area` or reach into it.
void drawContent(QPainter& painter, const TourWave& content, bool snowy, const QRectF& area) {
    const auto shows = [&area](Vec from, Vec to, double reachCells) {
        const double reach = reachCells * kMap.cellUnits;
        return area.intersects(
            QRectF(toPoint(from), toPoint(to)).normalized().adjusted(-reach, -reach, reach, reach));
    };
    for (const Fan& fan : content.terrain.fans) {
        const Placed placed(painter, toPoint(fan.centre), 1, -QLineF({}, toPoint(fan.direction)).angle());
        if (shows(fan.centre, fan.centre, 1))
            drawFan(painter, 0);
    }
    for (const Obstacle& obstacle : content.terrain.obstacles) {
        const Placed placed(painter, toPoint(obstacle.from + obstacle.to) / 2);
        if (shows(obstacle.from, obstacle.to, obstacle.material == Material::Cabin ? 1 : 0.5))
            drawObstacle(painter, obstacle, snowy);
    }
    for (const Missile& icicle : content.icicles) {
        const Placed placed(painter, toPoint(icicle.centre));
        if (shows(icicle.centre, icicle.centre, 1))
            drawMissile(painter, icicle.kind);
    }
    for (const TourBalloon& balloon : content.balloons)
        if (shows(balloon.centre, balloon.centre, balloon.kind == Kind::Water ? 1.5 : 1))
            put(painter, toPoint(balloon.centre), 1, balloon);
}

Plan sceneryOf(const workshop::Document& document) {
    try {
        return readScenery(workshop::joined(document.body.lines, "\n"));
    } catch (const StageError&) {
        return {}; // The editor tells the fault.
    }
}

} // namespace

void drawSurroundings(QPainter& painter, const workshop::Document& document, const QRectF& area) {
    drawBackdrop(painter, sceneryOf(document), area);
    const Placed placed(painter, {kTourAir.centre().x.real(), kTourGroundUnits.real()}, 0.5);
    drawMan(painter, {});
}

// The terrain and the other groups of the same wave are drawn faintly.
void drawMap(QPainter& painter, const workshop::Document& document, int layer, const QRect& cells) {
    const std::vector<workshop::Layer>& layers = document.layers;
    const bool snowy = document.body.indexOf(terms::kTown) == static_cast<int>(Town::Krusevo);
    const int shown = document.waveOf(layer);
    for (int index = 0, wave = 0; index < std::ssize(layers); ++index) {
        wave += layers[index].heading == "wave" ? 1 : 0;
        if (wave != shown && layers[index].heading != "terrain")
            continue;
        painter.setOpacity(index == layer ? 1 : 0.5);
        drawContent(painter, contentOf(layers[index], wave), snowy, workshopKit().areaOf(cells));
    }
    painter.setOpacity(1);
}

QColor groundColourOf(const workshop::Document& /*document*/) {
    return kSkyGround;
}

} // namespace petka::bubbles::editing
