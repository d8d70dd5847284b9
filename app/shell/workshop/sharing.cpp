#include "app/shell/workshop/sharing.h"

#include "common/core/workshop/document.h"
#include "common/game/screens/workshop_art.h"
#include "common/text/stage_files.h"
#include "common/widgets/file_dialog.h"

#include <QClipboard>
#include <QPointer>

namespace petka::workshop {

namespace {

/// Returns nothing, after a card that says why, if the stages do not fit into a pack.
std::optional<std::string> packOrTell(const std::vector<Stage>& stages, CardStack& cards) {
    std::string text = packOf(stages);
    if (stages.size() <= kMostStagesInPack && fenced(text).size() <= kLargestPackBytes)
        return text;
    tell(cards, PHRASE("Workshop", "The pack is too large"),
         PHRASE("Workshop", "A pack can have 100 stages and 1 MB. Choose fewer."));
    return {};
}

} // namespace

void tell(CardStack& cards, const Text& title, const Text& words) {
    auto* card = new Card("told", title, Card::kMedium - 60);
    card->addText(words);
    card->addButton(Symbol::Tick, PHRASE("Stages", "Close"));
    cards.open(card);
}

std::string packOf(const std::vector<Stage>& stages) {
    std::string text;
    for (const Stage& stage : stages)
        text += (text.empty() ? "" : "\n") + Document::of(stage.text).text();

    return text;
}

void copyStages(const std::vector<Stage>& stages, CardStack& cards) {
    if (const std::optional<std::string> text = packOrTell(stages, cards)) {
        QGuiApplication::clipboard()->setText(QString::fromStdString(fenced(*text)));
        tell(
            cards, PHRASE("Workshop", "Copied"),
            PHRASE(
                "Workshop",
                "Paste it into a message. Whoever gets it copies the message, and presses Paste in the workshop."));
    }
}

// The suggested name is the same for every stage, so that a stage's name never becomes a part of a path.
void saveStages(const std::vector<Stage>& stages, CardStack& cards, Profile& profile) {
    const std::optional<std::string> text = packOrTell(stages, cards);
    if (!text)
        return;
    const FileRequest request{
        FileRequest::Purpose::Save, PHRASE("Workshop", "Save as a file")(),
        (stages.size() > 1 ? PHRASE("Workshop", "my stages") : PHRASE("Workshop", "my stage"))(), "txt"};
    askForFile(
        *cards.parentWidget(), kWorkshopTheme, request,
        [&cards, &profile, bytes = QByteArray::fromStdString(*text)](const QString& path) {
            profile.saves().add(
                [path, bytes] { return replaceFile(path, bytes); },
                [owner = QPointer(&cards)](bool saved) {
                    if (owner != nullptr && saved)
                        tell(
                            *owner, PHRASE("Workshop", "Saved"),
                            PHRASE(
                                "Workshop",
                                "Whoever gets the file drops it on Petka’s window, or opens it in the workshop."));
                    else if (owner != nullptr)
                        tell(
                            *owner, PHRASE("Workshop", "Not saved"),
                            PHRASE(
                                "Workshop",
                                "The file cannot be written. The folder may be missing or read-only, or the disk full."));
                });
        });
}

Card* makeFaultCard(const StageError& fault) {
    auto* card = new Card("problem", PHRASE("Stages", "The stage cannot be opened"), Card::kMedium + 60);
    card->addText(faultText(fault));
    card->addButton(PHRASE("Stages", "Close"));
    return card;
}

} // namespace petka::workshop
