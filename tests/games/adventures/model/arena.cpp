#include "tests/games/adventures/model/arena.h"

#include "common/core/stage_fields.h"

#include <filesystem>
#include <fstream>
#include <set>
#include <sstream>

namespace petka::adventures {

Stage stageWith(const std::string& lines, const std::string& task) {
    Stage stage;
    stage.body = linesOf("place: lab\ntask: " + task + "\ndamage: 100\n" + lines);
    return stage;
}

const std::vector<Stage>& campaignStages() {
    static const std::vector<Stage> all = [] {
        const std::filesystem::directory_iterator folder(PETKA_SOURCE "/resources/stages/adventures");
        const std::array<std::string, 3> languages{"mk", "ru", "en"};
        std::vector<Stage> stages;
        for (const std::filesystem::path& path :
             std::set<std::filesystem::path>(begin(folder), end(folder))) {
            std::ostringstream text;
            text << std::ifstream(path).rdbuf();
            stages.push_back(parseStage(text.str(), languages, stages));
        }
        return stages;
    }();
    return all;
}

} // namespace petka::adventures
