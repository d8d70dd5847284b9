#include "tests/games/adventures/model/arena.h"

#include "common/core/stage/stage_reader.h"

namespace petka::adventures {

Stage stageWith(const std::string& lines, const std::string& task) {
    Stage stage;
    stage.body = splitLines("place: lab\ntask: " + task + "\ndamage: 100\n" + lines);
    return stage;
}

const std::vector<Stage>& campaignStages() {
    static const std::vector<Stage> all = test::stageFilesOf("adventures");
    return all;
}

const Stage& campaignStage(const std::string& key) {
    const std::vector<Stage>& all = campaignStages();
    return all.at(static_cast<std::size_t>(std::ranges::find(all, key, &Stage::key) - all.begin()));
}

} // namespace petka::adventures
