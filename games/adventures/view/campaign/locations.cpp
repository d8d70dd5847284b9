#include "games/adventures/view/campaign/locations.h"

namespace petka::adventures {

const LocationLook& lookOf(Location location) {
    using namespace furniture;
    using enum Flooring;
    using enum Hanging;
    // Indexed by Location.
    static constexpr std::array<LocationLook, 16> kLooks{{
        {{Asphalt, 0x8F9297},
         {Grass, 0x4E9A42},
         {0xB9B4A6, 0xB0603F, Bricks},
         0x2F6B30,
         {bench, hedge, tree, car}},
        {{Chequer, 0xE8C29A},
         {Tiles, 0xBFD4D0},
         {0x9A5240, 0xFFF0D0, Menus},
         0x232B2A,
         {trayTable, dishRack, queuer, servingCounter}},
        {{Tiles, 0xA9BC8E},
         {Carpet, 0x8FA08A},
         {0x5F6B44, 0xE9DFB8, Notices},
         0x292722,
         {seats, cabinets, queuer, serviceCounter}},
        {{Graph, 0xDCE3DA},
         {Planks, 0xC09A68},
         {0x56607A, 0xE6E8EC, Blackboards},
         0x20242F,
         {desk, bookshelf, plant, desk}},
        {{Planks, 0xB98D5C},
         {Carpet, 0x9C4444},
         {0x4E3524, 0x7A9478, Portraits},
         0x1C140F,
         {desk, bookshelf, globe, serviceCounter}},
        {{Tiles, 0x9CC4D8},
         {Carpet, 0x7F98A8},
         {0x4F6474, 0xE4EEF2, Charts},
         0x1B242B,
         {computerDesk, cabinets, reel, workbench}},
        {{Planks, 0xCBA878},
         {Carpet, 0x6F9A9C},
         {0x85625C, 0xF0D2B8, Notices},
         0x2B2022,
         {pizzaTable, washers, laundry, bed}},
        {{Nested, 0xB4A8CC},
         {Carpet, 0x8A7AB0},
         {0x51447A, 0xD9D0EC, Mirrors},
         0x1F1A30,
         {desk, mirror, pillar, desk}},
        {{Panels, 0x8894A8},
         {Panels, 0x6C7890},
         {0x39425C, 0x66728C, Cables},
         0x12161F,
         {computerDesk, rack, reel, cooler}},
        {{Asphalt, 0xABA59C},
         {Tiles, 0xB98D72},
         {0xD2CCC0, 0xA8705A, Bricks},
         0x59636E,
         {skylight, solarPanel, dish, cooler},
         LowThing::Pipe},
        {{Carpet, 0x98A6B4},
         {Carpet, 0x7FA08C},
         {0x5A6470, 0xF0F2F6, Charts},
         0x20252B,
         {computerDesk, partition, plant, sofa}},
        {{Panels, 0x86A6A8},
         {Panels, 0x6C8C90},
         {0x2F4F58, 0x5F8088, Cables},
         0x101C20,
         {computerDesk, rack, reel, workbench}},
        {{Chequer, 0x9C988A},
         {Carpet, 0x7F7A68},
         {0x55503F, 0x8F7F66, Bricks},
         0x1C1A15,
         {desk, bookshelf, pillar, cabinets}},
        {{Asphalt, 0xA7ADA8},
         {Tiles, 0x8FA39A},
         {0x4F5F5C, 0xC9B9A0, Windows},
         0x1B2120,
         {paperPallet, cabinets, paperRoll, printingPress}},
        {{Tiers, 0xB7A58C},
         {Carpet, 0x9C4444},
         {0x6A5644, 0xEADFC8, Blackboards},
         0x251E18,
         {desk, bookshelf, pillar, desk},
         LowThing::Bench},
        {{Planks, 0xCFA66E},
         {Carpet, 0xA83844},
         {0x5E2A32, 0xF0E2C0, Curtains},
         0x241114,
         {seats, bookshelf, plant, committeeTable}},
    }};
    return kLooks[static_cast<std::size_t>(location)];
}

Picture cornerOf(Location location, Picture more) {
    return [location, more = std::move(more)](QPainter& painter) {
        const LocationLook& look = lookOf(location);
        const Sketch sketch(painter, {}, 2);
        painter.scale(2.0 / 3, 2.0 / 3);
        for (const Cell cell : Terrain(6, 4).cells()) {
            const Placed tile(painter, QPointF(cell.column, cell.row) * kTileUnits);
            drawFloor(sketch, look.floor, cell);
        }
        for (const auto& [at, which, tiles] :
             {std::tuple{QPointF(85, 42), 3, 2}, {QPointF(395, 42), 1, 2}, {QPointF(42, 228), 2, 1}}) {
            const Placed placed(painter, at);
            look.furniture[which]({sketch, QRectF(-40 * tiles, -40, 80 * tiles, 80), which});
        }
        more(painter);
    };
}

int varietyOf(Cell cell) {
    return Random(static_cast<Seed>(1000) * (cell.column + 100) + cell.row, Stream::Decoration).below(10'000);
}

} // namespace petka::adventures
