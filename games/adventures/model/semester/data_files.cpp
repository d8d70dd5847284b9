#include "games/adventures/model/semester/data_files.h"

#include "common/core/stage/stage_reader.h"

namespace petka::adventures {

std::vector<std::vector<StageLine>> blocksOf(std::string_view text) {
    std::vector<std::vector<StageLine>> blocks(1);
    for (StageLine& line : splitLines(text)) {
        if (line.text == "---")
            blocks.emplace_back();
        else
            blocks.back().push_back(std::move(line));
    }
    return blocks;
}

} // namespace petka::adventures
