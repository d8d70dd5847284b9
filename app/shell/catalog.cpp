#include "app/shell/catalog.h"

#include "games/adventures/view/entry.h"
#include "games/bubbles/view/entry.h"
#include "games/eat/view/entry.h"
#include "games/hive/view/entry.h"
#include "games/tetris/view/entry.h"

namespace petka {

const std::vector<GameInfo>& catalog() {
    static const std::vector<GameInfo> games{
        hive::entry(), bubbles::entry(), adventures::entry(), tetris::entry(), eat::entry(),
    };
    return games;
}

const GameInfo* findGame(const QString& id) {
    const auto found = std::ranges::find(catalog(), id, &GameInfo::id);
    return found == catalog().end() ? nullptr : &*found;
}

const GameInfo& gameForFiles() {
    return *std::ranges::find_if(catalog(), &GameInfo::opensFiles);
}

} // namespace petka
