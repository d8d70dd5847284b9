#include "games/eat/model/evolution/world_maker.h"

#include "common/core/stage/stage_reader.h"
#include "games/eat/model/data_files.h"

#include <numeric>

namespace petka::eat {
namespace {

constexpr int kPieceColumns = 10;
constexpr int kPieceRows = 6;
constexpr int kPiecesAcross = 3;
constexpr std::size_t kGuestsChosen = 2;

/// `sheet` is the rows of a realm's pieces, side by side. The first piece holds the start, and goes in the
/// middle.
std::string mapFrom(const std::vector<std::string>& sheet, Random& random) {
    const int inRow = static_cast<int>(sheet.front().size()) / kPieceColumns;
    std::vector<int> pieces(inRow * sheet.size() / kPieceRows);
    std::iota(pieces.begin(), pieces.end(), 0);
    random.shuffle(std::span(pieces).subspan(1));
    std::swap(pieces.front(), pieces[kPiecesAcross * kPiecesAcross / 2]);
    std::string map;
    for (int row = 0; row < kPiecesAcross * kPieceRows; ++row) {
        for (int place = 0; place < kPiecesAcross; ++place) {
            const auto [sheetRow, sheetColumn] =
                std::div(pieces[row / kPieceRows * kPiecesAcross + place], inRow);
            map += sheet[sheetRow * kPieceRows + row % kPieceRows].substr(
                std::size_t{kPieceColumns} * sheetColumn, kPieceColumns);
        }
        map += '\n';
    }
    return map;
}

} // namespace

std::string makeWorld(Realm realm, Random& random) {
    std::string text;
    std::vector<std::string> guests;
    std::vector<std::string> sheet;
    for (const StageLine& line : splitLines(kRealmFiles[static_cast<std::size_t>(realm)])) {
        if (isBlankOrComment(line))
            continue;
        if (line.text.starts_with("guest:"))
            guests.push_back("life: " + fieldOf(line).value.text + '\n');
        else if (line.text.find(':') != std::string::npos)
            text += line.text + '\n';
        else
            std::erase(sheet.emplace_back(line.text), ' ');
    }
    random.shuffle(guests);
    for (const std::string& guest : std::span(guests).first(kGuestsChosen))
        text += guest;
    return text + "map:\n" + mapFrom(sheet, random);
}

} // namespace petka::eat
