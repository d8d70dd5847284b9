#include "common/game/screens/stage_names.h"

#include "common/text/text.h"

namespace petka {

// The two parts are joined without any change of form, so each language words them to fit each other.
QString inventedStageName(Seed seed) {
    //: The first part of a stage's name. %1 is one of the animals "Hedgehog" to "Tortoise", in the form that
    //: these phrases need.
    const std::array deeds{
        PHRASE("StageNames", "The %1’s Riddle"),    PHRASE("StageNames", "The %1’s Party"),
        PHRASE("StageNames", "The %1’s Secret"),    PHRASE("StageNames", "The %1’s Journey"),
        PHRASE("StageNames", "The %1’s Trap"),      PHRASE("StageNames", "The %1’s Dream"),
        PHRASE("StageNames", "The %1’s Treasure"),  PHRASE("StageNames", "The %1’s Great Day"),
        PHRASE("StageNames", "The %1’s Playground")};
    const std::array animals{PHRASE("StageNames", "Hedgehog"), PHRASE("StageNames", "Fox"),
                             PHRASE("StageNames", "Bear"),     PHRASE("StageNames", "Owl"),
                             PHRASE("StageNames", "Lynx"),     PHRASE("StageNames", "Hare"),
                             PHRASE("StageNames", "Stork"),    PHRASE("StageNames", "Dragon"),
                             PHRASE("StageNames", "Squirrel"), PHRASE("StageNames", "Tortoise")};
    return deeds[seed % deeds.size()]().arg(animals[seed % animals.size()]());
}

} // namespace petka
