#include "games/adventures/model/semester/room_maker.h"

#include "games/adventures/model/enemies/kinds.h"

#include <algorithm>

namespace petka::adventures {
namespace {

constexpr int kChallengePercent = 130;
constexpr int kRoomsPerPowerCut = 3;
constexpr std::string_view kLeaderLetters = "ntsfwzx";
/// The hall's rows, from the map's second. Its furniture keeps clear of the offers, their cards and the
/// doors.
constexpr std::array<std::string_view, RoomDesign::kRows> kHallRows{
    "##################", "O................O", "..................",
    "..................", ",,,,,,,,,,,,,,,,,,", "..................",
    "..................", "..................", "O................O"};

using Kinds = std::vector<const Kind*>;

const Kind& kindWith(char letter) {
    return **std::ranges::find(allKinds(), letter, &Kind::letter);
}

/// Picks at random the few different kinds of enemy that fill one room.
Kinds pickKinds(const MonthFigures& month, Random& random) {
    Kinds kinds;
    while (kinds.size() < kKindsPerRoom) {
        const Kind* kind = &kindWith(random.pick(month.kinds));
        const auto isHelper = [](const Kind* each) { return each->role == Kind::Role::Helper; };
        if (std::ranges::count(kinds, kind) == 0 &&
            (!isHelper(kind) || std::ranges::none_of(kinds, isHelper)))
            kinds.push_back(kind);
    }
    return kinds;
}

/// Returns a wave such as "3 book, 1 pen", of up to three of `kinds`, that is worth about `points`.
std::string drawWave(Kinds kinds, int points, Random& random) {
    random.shuffle(kinds);
    kinds.resize(std::min<std::size_t>(kinds.size(), random.between(2, 3)));
    const int share = points / static_cast<int>(kinds.size());
    std::string wave;
    for (const Kind* kind : kinds) {
        const int most =
            kind->role == Kind::Role::Helper ? 1 : kLargestDrawnWave / static_cast<int>(kinds.size());
        const int count = std::clamp((share + kind->breed.points / 2) / kind->breed.points, 1, most);
        wave += (wave.empty() ? "" : ", ") + std::to_string(count) + ' ' + std::string(kind->id);
    }
    return wave;
}

std::string wavesOf(const RoomOrder& order, const Kinds& kinds, Random& random) {
    const MonthFigures& month = kMonthFigures[order.month()];
    int points = month.wavePoints + month.pointsPerRoom * (order.index % kRoomsPerMonth);
    points = order.challenge ? points * kChallengePercent / 100 : points;
    std::string waves;
    for (int wave = 0; wave < (order.index == 0 ? kFirstRoomsWaves : month.waves); ++wave) {
        waves += (wave == 0 ? "" : " / ") + drawWave(kinds, points, random);
        if (applies(TermRule::Assistants, order.term) && wave % 2 == 1)
            waves += wave == 1 ? ", glue" : ", alarm";
    }
    return waves;
}

/// Puts the enemies that an exam gains in later terms on the design's spots for any enemy.
void fillExam(std::vector<std::string>& rows, const RoomOrder& order, const Kinds& kinds, Random& random) {
    bool secondBoss = applies(TermRule::DoubleFinal, order.term) && order.index == kSemesterRooms - 1;
    for (std::string& row : rows) {
        for (char& symbol : row) {
            if (symbol != RoomDesign::kAnyEnemy)
                continue;
            symbol = applies(TermRule::OralExams, order.term) ? random.pick(kinds)->letter : '.';
            symbol = std::exchange(secondBoss, false) ? calculus::kKind.letter : symbol;
        }
    }
}

std::string mapAround(std::vector<std::string> rows) {
    const auto opens = [&rows](int row) {
        return std::abs(row - RoomDesign::kDoorRow) <= 1 &&
               std::string_view(".,_").find(rows[row].back()) != std::string::npos;
    };
    std::string map = std::string(RoomDesign::kColumns + 2, '#') + '\n';
    for (int row = 0; row < RoomDesign::kRows; ++row) {
        const char between = opens(row) ? '+' : '#';
        if (row == RoomDesign::kDoorRow) {
            rows[row].front() = '@';
            rows[row].back() = '1';
        }
        map += '#' + rows[row] + between + std::string(kHallRows[row]) + "#\n";
    }
    return map + std::string(2 * RoomDesign::kColumns + 3, '#') + '\n';
}

/// Returns the month's exam, whose boss is not that of the month before.
const RoomDesign& examOf(Seed seed, int month) {
    std::vector<const RoomDesign*> designs;
    for (const RoomDesign& design : allRoomDesigns())
        if (design.isExam() && design.month == month + 1 &&
            (month == 0 || design.boss != examOf(seed, month - 1).boss))
            designs.push_back(&design);
    return *Random(seedOfItem(seed, month), Stream::Arrivals).pick(designs);
}

} // namespace

std::vector<std::string> mirrored(std::vector<std::string> rows, Random& random) {
    const auto swapSymbols = [&rows](char one, char other) {
        for (std::string& row : rows)
            for (char& symbol : row)
                if (symbol == one || symbol == other)
                    symbol = symbol == one ? other : one;
    };
    if (random.chance(50)) {
        for (std::string& row : rows)
            std::ranges::reverse(row);
        swapSymbols('<', '>');
    }
    if (random.chance(50)) {
        std::ranges::reverse(rows);
        swapSymbols('^', 'v');
    }
    return rows;
}

std::string anyWave(int month, int points, Random& random) {
    return drawWave(pickKinds(kMonthFigures[month], random), points, random);
}

const RoomDesign& designOf(const RoomOrder& order) {
    if (order.isExam())
        return examOf(order.seed, order.month());
    std::vector<const RoomDesign*> designs;
    for (const RoomDesign& design : allRoomDesigns())
        if (!design.isExam() && design.month == order.month() + 1)
            designs.push_back(&design);
    Random(seedOfItem(order.seed, kMonths + order.month()), Stream::Arrivals).shuffle(designs);
    return *designs[order.index % kRoomsPerMonth];
}

std::string layOut(const RoomDesign& design, const RoomOrder& order) {
    Random random(seedOfItem(order.seed, 2 * kMonths + order.index), Stream::Arrivals);
    const MonthFigures& month = kMonthFigures[order.month()];
    const Kinds kinds = pickKinds(month, random);
    std::vector<std::string> rows = mirrored(design.rows, random);
    std::string text = design.settings + "damage: " + std::to_string(month.damagePercent) + '\n';
    if (design.isExam()) {
        fillExam(rows, order, kinds, random);
        return text + "map:\n" + mapAround(rows);
    }
    for (std::string& row : rows)
        for (char& symbol : row)
            if (symbol == RoomDesign::kAnyEnemy)
                symbol = random.pick(kinds)->letter;
    text += "waves.1: " + wavesOf(order, kinds, random) + '\n';
    if (order.challenge ||
        (applies(TermRule::Ringleaders, order.term) && order.index % 2 == 0 && order.index > 0)) {
        std::string letters(month.kinds);
        std::erase_if(letters, [](char letter) { return kLeaderLetters.find(letter) == std::string::npos; });
        text += "leader.1: " + std::string(kindWith(random.pick(letters)).id) + '\n';
    }
    if (applies(TermRule::PowerCuts, order.term) && order.index % kRoomsPerPowerCut == 1 &&
        text.find("weather") == std::string::npos)
        text += "weather: dark\n";
    return text + "map:\n" + mapAround(rows);
}

} // namespace petka::adventures
