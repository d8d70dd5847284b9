#include "games/eat/view/modes/mutation_words.h"

namespace petka::eat {

MutationWords wordsFor(Mutation mutation) {
    switch (mutation) {
    case Mutation::Lure:
        return {PHRASE("Mutations", "Lure"), PHRASE("Mutations", "Small food swims to your light")};
    case Mutation::Shell:
        return {PHRASE("Mutations", "Shell"),
                PHRASE("Mutations", "It takes one bite for you, and grows back")};
    case Mutation::Ink:
        return {PHRASE("Mutations", "Ink sac"),
                PHRASE("Mutations", "A dash leaves a cloud that blinds and slows")};
    case Mutation::Young:
        return {PHRASE("Mutations", "Little ones"),
                PHRASE("Mutations", "Two young circle you, and eat for you")};
    case Mutation::Venom:
        return {PHRASE("Mutations", "Iron stomach"),
                PHRASE("Mutations", "Poisonous creatures are your richest food")};
    case Mutation::Fins:
        return {PHRASE("Mutations", "Great fins"),
                PHRASE("Mutations", "You swim faster, and turn on the spot")};
    case Mutation::Jet:
        return {PHRASE("Mutations", "Jets"), PHRASE("Mutations", "A dash no longer makes you smaller")};
    case Mutation::Jaws:
        return {PHRASE("Mutations", "Wide jaws"),
                PHRASE("Mutations", "You eat creatures a little larger than you")};
    case Mutation::Horn:
        return {PHRASE("Mutations", "Horn"), PHRASE("Mutations", "Dash into a hunter to knock it out")};
    case Mutation::Tongue:
        return {PHRASE("Mutations", "Sticky tongue"),
                PHRASE("Mutations", "It snatches small food from afar")};
    case Mutation::Spark:
        return {PHRASE("Mutations", "Electric organ"),
                PHRASE("Mutations", "It stuns a hunter that comes close, and then recharges")};
    case Mutation::Camouflage:
        return {PHRASE("Mutations", "Camouflage"),
                PHRASE("Mutations", "Swim slowly, and only a giant sees you")};
    case Mutation::Leaf:
        return {PHRASE("Mutations", "Leaf"), PHRASE("Mutations", "You grow a little even without food")};
    case Mutation::Heart: return {PHRASE("Mutations", "Second heart"), PHRASE("Mutations", "One more life")};
    case Mutation::Whirl:
        return {PHRASE("Mutations", "Whirlpool"),
                PHRASE("Mutations", "Eat quickly, and nearby food is sucked in")};
    case Mutation::Feelers:
        return {PHRASE("Mutations", "Eyes on stalks"),
                PHRASE("Mutations", "You see further in every direction")};
    case Mutation::Pouch:
        return {PHRASE("Mutations", "Cheek pouches"),
                PHRASE("Mutations", "A frenzy lasts longer, and makes you grow faster")};
    case Mutation::Fang:
        return {PHRASE("Mutations", "Fangs"),
                PHRASE("Mutations", "They crack snails, and bite deeper into giants")};
    case Mutation::Slime:
        return {PHRASE("Mutations", "Slime"),
                PHRASE("Mutations", "Mud, currents and a giant's pull hardly move you")};
    case Mutation::Ghost:
        return {PHRASE("Mutations", "Veil"),
                PHRASE("Mutations", "Now and then a dash carries you through any danger")};
    }
    return {};
}

Text wordsFor(Combination combination) {
    const std::array<Text, kCombinations.size()> inOrder{
        PHRASE("Mutations", "Your ink shrinks hunters"),
        PHRASE("Mutations", "Your horn knocks a piece off"),
        PHRASE("Mutations", "Your lure reaches three times as far while you hide"),
        PHRASE("Mutations", "Two more young"),
        PHRASE("Mutations", "Your tongue takes large food too"),
        PHRASE("Mutations", "Every dash stuns")};
    return inOrder[std::ranges::find(kCombinations, combination) - kCombinations.begin()];
}

} // namespace petka::eat
