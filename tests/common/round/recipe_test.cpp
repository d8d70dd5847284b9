#include "common/round/recipe.h"

#include <set>

#include <gtest/gtest.h>

namespace petka {
namespace {

std::set<std::string> textsOf(std::string_view recipe, PieceMaker makePiece = nullptr) {
    std::set<std::string> texts;
    for (Seed seed = 0; seed < 100; ++seed) {
        Random random(seed);
        texts.insert(expandRecipe(recipe, random, makePiece));
    }
    return texts;
}

TEST(Recipe, MakesEveryChoiceAndNoOther) {
    using Texts = std::set<std::string>;
    EXPECT_EQ(textsOf("a | b\n"), Texts{"a | b\n"});
    EXPECT_EQ(textsOf("<{a|b {1-2}|}>"), (Texts{"<a>", "<b 1>", "<b 2>", "<>"}));
    EXPECT_EQ(textsOf("{*2 {a|b},}"), (Texts{"a,a,", "a,b,", "b,a,", "b,b,"}));
}

TEST(Recipe, APieceGetsItsWordsAfterTheirChoices) {
    const PieceMaker stars = [](std::span<const StageLine> words, Random& /*random*/) {
        return std::string(numberOfPiece(words, 1, 1, 3), '*');
    };
    EXPECT_EQ(textsOf("{@stars {2-3}}", stars), (std::set<std::string>{"**", "***"}));
    EXPECT_THROW(textsOf("{@stars 4}", stars), StageError);
    EXPECT_THROW(textsOf("{@stars}", stars), StageError);
}

TEST(Recipe, AScatterIsItsOwnMirrorImage) {
    for (const std::string& text : textsOf("{@scatter 9 1 3 ab}")) {
        EXPECT_TRUE(std::equal(text.begin(), text.end() - 1, text.rbegin() + 1)) << text;
        EXPECT_NE(text.find('a'), std::string::npos);
    }
}

TEST(Recipe, AFaultyOrEndlessRecipeIsRefused) {
    for (const char* recipe :
         {"{a|b", "{a}", "{5-2}", "{@unknown}", "{@}", "{*0 a}", "{*60 {*60 {*60 {a|b}}}}",
          "{|{|{|{|{|{|{|{|}}}}}}}|{*1 {*1 {*1 {*1 {*1 {*1 {*1 a}}}}}}}}"})
        EXPECT_THROW(textsOf(recipe), StageError) << recipe;
}

} // namespace
} // namespace petka
