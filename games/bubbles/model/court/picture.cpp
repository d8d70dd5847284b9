#include "games/bubbles/model/court/picture.h"

#include "common/core/stage/stage_reader.h"

namespace petka::bubbles {
namespace {

/// The letters are in the order of Kind. A water balloon is a digit instead, which gives its size.
constexpr std::string_view kKindLetters = "o acsbkfdxuilg";
constexpr std::string_view kWaterDigits = "1234";
constexpr std::string_view kFanSymbols = "^<>";
constexpr char kIcicleSymbol = 'v';
constexpr Fixed kRisingFromUnits = kTourGroundUnits - 84;
constexpr int kStepsPerRisingRow = stepsInMs(1100);
/// A march's or wheel's rate is computed from a swing or radius of at least this, so that a small formation
/// does not swing or spin too fast.
constexpr Fixed kLeastSwingUnits = 100;

struct Piece {
    char symbol;
    Material material;
    /// The vector from the cell's centre to one end of the piece, in half cells.
    Vec half;
};

constexpr std::array<Piece, 9> kPieces{{{'=', Material::Stone, {1, 0}},
                                        {'|', Material::Stone, {0, 1}},
                                        {'~', Material::Spring, {1, 0}},
                                        {'!', Material::Spring, {0, 1}},
                                        {'/', Material::Spring, {1, -1}},
                                        {'\\', Material::Spring, {1, 1}},
                                        {'-', Material::Board, {1, 0}},
                                        {':', Material::Board, {0, 1}},
                                        {'C', Material::Cabin, {1, 0}}}};

/// A piece in line with an earlier obstacle lengthens that obstacle. Boards stay apart, to break one by one.
void addPiece(const Piece& piece, Vec centre, Terrain& terrain) {
    const Obstacle added{piece.material, centre - piece.half * (kCellUnits / 2),
                         centre + piece.half * (kCellUnits / 2)};
    for (Obstacle& earlier : terrain.obstacles) {
        if (earlier.material != added.material || added.material == Material::Board ||
            dot(across(earlier.to - earlier.from), piece.half) != 0)
            continue;
        if (earlier.to == added.from) {
            earlier.to = added.to;
            return;
        }
        if (earlier.from == added.to) {
            earlier.from = added.from;
            return;
        }
    }
    terrain.obstacles.push_back(added);
}

/// The balloons of one picture.
struct PictureBalloons {
    std::vector<TourBalloon> water;
    std::vector<TourBalloon> floating;
};

/// Returns false if the symbol is unknown.
bool addSymbol(char symbol, Vec centre, PictureBalloons& drawn, TourWave& wave) {
    const auto* const piece = std::ranges::find(kPieces, symbol, &Piece::symbol);
    const std::size_t kind = kKindLetters.find(symbol);
    if (kWaterDigits.find(symbol) != std::string_view::npos) {
        const int inward = centre.x < kTourAir.centre().x ? 1 : -1;
        drawn.water.push_back({.kind = Kind::Water,
                               .centre = centre,
                               .velocity = {inward * kWaterUnitsPerSecond, 0},
                               .size = symbol - '1',
                               .arrivalSteps = kArrivalSteps});
    } else if (symbol == kIcicleSymbol) {
        wave.icicles.push_back({.kind = Missile::Kind::Icicle,
                                .centre = centre - Vec{0, 6},
                                .hanging = true,
                                .popsBalloons = true});
    } else if (kFanSymbols.find(symbol) != std::string_view::npos) {
        wave.terrain.fans.push_back({centre, symbol == '^' ? Vec{0, -1} : Vec{symbol == '<' ? -1 : 1, 0}});
    } else if (piece != kPieces.end()) {
        addPiece(*piece, centre, wave.terrain);
    } else if (symbol != ' ' && kind != std::string_view::npos) {
        drawn.floating.push_back(
            {.kind = static_cast<Kind>(kind), .centre = centre, .arrivalSteps = kArrivalSteps});
    } else {
        return symbol == '.';
    }
    return true;
}

Box boundsOf(const std::vector<TourBalloon>& balloons) {
    Box bounds = boxAround(balloons.front().centre, {});
    for (const TourBalloon& balloon : balloons)
        bounds = {std::min(bounds.left, balloon.centre.x), std::min(bounds.top, balloon.centre.y),
                  std::max(bounds.right, balloon.centre.x), std::max(bounds.bottom, balloon.centre.y)};
    return bounds;
}

/// A march swings until its outermost balloon nears the edge. In a wheel, that balloon has the given speed.
void setMoving(std::vector<TourBalloon>& balloons, const Manner& manner) {
    const Box bounds = boundsOf(balloons);
    const Fixed room = std::min(bounds.left, kTourAir.right - bounds.right) - kCellUnits * 3 / 4;
    const Fixed rim = std::max(bounds.right - bounds.left, bounds.bottom - bounds.top) / 2;
    const bool wheel = manner.pattern == Manner::Pattern::Wheel;
    const Fixed radiansPerSecond = manner.unitsPerSecond / std::max(kLeastSwingUnits, wheel ? rim : room);
    std::vector<Fixed> rowsSeen;
    for (TourBalloon& balloon : balloons) {
        if (rowsSeen.empty() || rowsSeen.back() != balloon.centre.y)
            rowsSeen.push_back(balloon.centre.y);
        const bool against = manner.pattern == Manner::Pattern::Cross && rowsSeen.size() % 2 == 0;
        switch (manner.pattern) {
        case Manner::Pattern::Still: break;
        case Manner::Pattern::March:
        case Manner::Pattern::Cross:
        case Manner::Pattern::Wheel:
            balloon.anchor = wheel ? bounds.centre() : balloon.centre;
            balloon.pull = radiansPerSecond * radiansPerSecond;
            balloon.velocity = wheel ? across(balloon.centre - balloon.anchor) * radiansPerSecond
                                     : Vec{(against ? -room : room) * radiansPerSecond, 0};
            break;
        case Manner::Pattern::Scatter: balloon.velocity = {manner.unitsPerSecond, 0}; break;
        case Manner::Pattern::Rise:
            balloon.arrivalSteps += (balloon.centre.y / kCellUnits).whole() * kStepsPerRisingRow;
            balloon.centre.y = kRisingFromUnits;
            balloon.velocity = {0, -manner.unitsPerSecond};
            break;
        }
    }
}

/// Gives the plain and the armoured balloons to Player 1, and adds the mirror image of every balloon. One
/// that is nobody's and stands in the middle is its own image.
void addRivalsHalf(std::vector<TourBalloon>& balloons) {
    for (std::size_t index = balloons.size(); index-- > 0;) {
        TourBalloon image = balloons[index];
        const bool owned = image.kind == Kind::Plain || image.kind == Kind::Armoured;
        if (!owned && image.centre.x == kTourAir.centre().x)
            continue;
        image.centre.x = kTourAir.right - image.centre.x;
        image.anchor.x = kTourAir.right - image.anchor.x;
        image.velocity.x = -image.velocity.x;
        if (owned) {
            balloons[index].owner = Seat::First;
            balloons[index].hue = kSeatHues[Seat::First];
            image.owner = Seat::Second;
            image.hue = kSeatHues[Seat::Second];
        }
        balloons.push_back(image);
    }
}

void addTo(std::vector<TourBalloon>& into, std::vector<TourBalloon> balloons, const Manner& manner) {
    for (TourBalloon& balloon : balloons)
        balloon.hue = manner.hue.value_or(
            kTourHues[((balloon.centre.y / kCellUnits).whole() + manner.hueShift) % kTourHues.size()]);
    if (manner.mirrored)
        addRivalsHalf(balloons);
    into.insert(into.end(), balloons.begin(), balloons.end());
}

} // namespace

std::string pictureSymbols() {
    std::string symbols = std::string(kKindLetters).append(kWaterDigits).append(kFanSymbols) + kIcicleSymbol;
    std::ranges::transform(kPieces, std::back_inserter(symbols), &Piece::symbol);
    std::erase(symbols, ' ');
    return symbols;
}

void addPicture(std::span<const StageLine> rows, const Manner& manner, TourWave& wave) {
    PictureBalloons drawn;
    int row = 0;
    for (const StageLine& line : rows) {
        if (isBlankOrComment(line))
            continue;
        const StageLine cells = parseRow({line.number, trimmed(line.text)});
        if (row == kRows || cells.text.size() > kColumns)
            throw StageError(line.number,
                             FAULT("Stages", "the map is too big. It can be %1 wide and %2 high"),
                             {std::to_string(kColumns), std::to_string(kRows)});
        for (int column = 0; column < std::ssize(cells.text); ++column) {
            const Vec centre = Vec{2 * column + 1, 2 * row + 1} * (kCellUnits / 2);
            if (!addSymbol(cells.text[column], centre, drawn, wave))
                throw unknownSymbol(cells, column);
        }
        ++row;
    }
    addTo(wave.balloons, drawn.water, manner);
    if (drawn.floating.empty())
        return;
    setMoving(drawn.floating, manner);
    addTo(manner.pattern == Manner::Pattern::Scatter ? wave.scattering : wave.balloons, drawn.floating,
          manner);
}

} // namespace petka::bubbles
