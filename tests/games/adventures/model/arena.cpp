#include "tests/games/adventures/model/arena.h"

#include "common/core/stage_fields.h"

namespace petka::adventures {

Stage stageWith(const std::string& lines, const std::string& task) {
    Stage stage;
    stage.body = linesOf("place: lab\ntask: " + task + "\ndamage: 100\n" + lines);
    return stage;
}

const std::vector<Stage>& campaignStages() {
    static const std::vector<Stage> all = test::stageFilesOf("adventures");
    return all;
}

} // namespace petka::adventures
