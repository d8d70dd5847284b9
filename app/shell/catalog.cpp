#include "app/shell/catalog.h"

#include "app/games.h"

namespace petka {

#define PETKA_DECLARE(id)                                                                                    \
    namespace id {                                                                                           \
    GameInfo entry();                                                                                        \
    }
PETKA_GAMES(PETKA_DECLARE)

const std::vector<GameInfo>& catalog() {
#define PETKA_ENTRY(id) id::entry(),
    static const std::vector<GameInfo> games{PETKA_GAMES(PETKA_ENTRY)};
    return games;
}

const GameInfo* findGame(const QString& id) {
    const auto found = std::ranges::find(catalog(), id, &GameInfo::id);
    return found == catalog().end() ? nullptr : &*found;
}

const GameInfo& gameForFiles() {
    return *std::ranges::find_if(catalog(), [](const GameInfo& game) { return game.openLevels != nullptr; });
}

} // namespace petka
