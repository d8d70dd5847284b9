#include "games/adventures/model/semester/room_design.h"

#include "common/core/stage/stage_reader.h"
#include "games/adventures/model/semester/data_files.h"
#include "games/adventures/model/semester/tuning.h"

namespace petka::adventures {
namespace {

RoomDesign parseRoomDesign(const std::vector<StageLine>& block) {
    Stage stage;
    stage.body = block;
    const LinesAroundMap lines(stage);
    lines.demandMap();
    StageReader fields(lines.fields, lines.line);
    RoomDesign design{parseWord(fields.take("key")), parseNumber(fields.take("month"), 1, kMonths)};
    if (fields.has("new")) {
        design.boss = fields.take("new").text;
        design.settings = "new: " + design.boss + '\n';
    }
    for (const char* field : {"place", "strips", "weather", "stations"})
        if (fields.has(field))
            design.settings += field + (": " + fields.take(field).text) + '\n';
    fields.refuseTheRest();
    for (const StageLine& row : lines.rows) {
        if (row.text.size() != RoomDesign::kColumns)
            throw StageError(row.number, "a row has 18 tiles");
        design.rows.push_back(row.text);
    }
    if (design.rows.size() != RoomDesign::kRows)
        throw StageError(lines.line, "a room has 9 rows");
    const std::string& middle = design.rows[RoomDesign::kDoorRow];
    if (middle.front() != '.' || middle.back() != '.')
        throw StageError(lines.rows[RoomDesign::kDoorRow].number, "the middle row starts and ends with '.'");
    return design;
}

} // namespace

std::vector<RoomDesign> parseRoomDesigns(std::string_view text) {
    std::vector<RoomDesign> designs;
    for (const std::vector<StageLine>& block : blocksOf(text))
        designs.push_back(parseRoomDesign(block));
    return designs;
}

std::span<const RoomDesign> allRoomDesigns() {
    static const std::vector<RoomDesign> designs = parseRoomDesigns(kRoomsFile);
    return designs;
}

} // namespace petka::adventures
