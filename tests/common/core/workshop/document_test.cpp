#include "common/core/workshop/document.h"

namespace petka::workshop {
namespace {

constexpr MapRules kWaveMap{.least = {4, 3}, .most = {4, 3}, .cellUnits = 10};
const std::string kTwoWaves =
    "format: 1\ngame: bubbles\nname: Two\n# A note\n---\nseconds: 30\nunknown: kept\nwave: still\n.oo.\nwave: march 40\n....\no..o\n";

std::string contentOfText(const std::string& text) {
    return Document::of(parseStage(text).text).content();
}

std::string replacedIn(std::string text, const std::string& from, const std::string& to) {
    return text.replace(text.find(from), from.size(), to);
}

TEST(Document, KeepsWhatItDoesNotUnderstand) {
    Document document = Document::of(kTwoWaves);
    EXPECT_EQ(document.text(), kTwoWaves);
    document.body.set("seconds", "45");
    EXPECT_EQ(document.text(), replacedIn(kTwoWaves, "30", "45"));
}

TEST(Document, FindsTheWaveAndTheRowOfALine) {
    const Document document = Document::of(kTwoWaves);
    EXPECT_EQ(document.waves(), 2);
    EXPECT_FALSE(document.spotOf(6, kWaveMap));
    const Document::Spot spot = document.spotOf(12, kWaveMap).value_or(Document::Spot{});
    EXPECT_EQ(std::pair(spot.layer, spot.row), std::pair(1, 1));
    EXPECT_EQ(document.grid(kWaveMap, 1).lines(), (std::vector<std::string>{"....", "o..o", "...."}));
}

TEST(Document, OnlyWhatChangesThePlayChangesTheContent) {
    const std::string content = contentOfText(kTwoWaves);
    for (const std::string& same :
         {replacedIn(kTwoWaves, "name: Two", "name: Три\nauthor: Ана\nmusic: pond"),
          replacedIn(kTwoWaves, "# A note\n", ""), replacedIn(kTwoWaves, "seconds: 30", "Seconds:  30 "),
          replacedIn(kTwoWaves, "seconds: 30\nunknown: kept", "unknown: kept\nseconds: 30"),
          "Look!\n" + fenced(kTwoWaves)})
        EXPECT_EQ(contentOfText(same), content) << same;
    for (const std::string& other : {replacedIn(kTwoWaves, "30", "31"), replacedIn(kTwoWaves, ".oo.", "o.o."),
                                     replacedIn(kTwoWaves, "# A note", "twist: dark")})
        EXPECT_NE(contentOfText(other), content) << other;
}

TEST(Document, AnyTypedNameCanBeRead) {
    for (const char* typed : {"a: b", "# one", "```", "two\nlines", "  <b>%1 ", "---", "format: 1"}) {
        Document document = Document::of(kTwoWaves);
        document.header.setInAllLanguages("name", asFieldValue(typed));
        EXPECT_EQ(contentOfText(fenced(document.text())), contentOfText(kTwoWaves)) << typed;
    }
}

std::string packFaultOf(const std::string& text) {
    try {
        return std::to_string(parsePack(text).size()) + " stages";
    } catch (const StageError& fault) {
        return std::to_string(fault.line()) + ": " + fault.what();
    }
}

TEST(Packs, AreReadFromAFileOrFromSeveralMessages) {
    const std::string other = replacedIn(kTwoWaves, "Two", "Other");
    const std::array texts{kTwoWaves + '\n' + other, "Hi!\n" + fenced(kTwoWaves + other) + "Bye",
                           fenced(kTwoWaves) + "and\n" + fenced(other)};
    for (const std::string& text : texts) {
        const std::vector<Stage> stages = parsePack(text);
        ASSERT_EQ(stages.size(), 2U) << text;
        EXPECT_EQ(stages[1].name.at(""), "Other");
        EXPECT_EQ(Document::of(stages[0].text).content(), contentOfText(kTwoWaves));
    }
}

TEST(Packs, AFaultHasItsLineInTheWholeText) {
    EXPECT_TRUE(packFaultOf(kTwoWaves + replacedIn(kTwoWaves, "# A note", "music: jazz"))
                    .starts_with("16: 'jazz' is not known here"));
}

TEST(Packs, AreRefusedPastTheirLimits) {
    std::string text;
    for (std::size_t count = 0; count < kMostStagesInPack; ++count)
        text += kTwoWaves;
    EXPECT_EQ(packFaultOf(text), "100 stages");
    EXPECT_EQ(packFaultOf(text + kTwoWaves), "1201: a pack can have at most 100 stages");
    EXPECT_TRUE(
        packFaultOf(kTwoWaves + std::string(kLargestPackBytes, '\n')).starts_with("1: the text is too long"));
}

} // namespace
} // namespace petka::workshop
