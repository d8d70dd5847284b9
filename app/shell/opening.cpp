#include "app/shell/opening.h"

#include "app/shell/catalog.h"
#include "common/storage/files/whole_file.h"
#include "common/text/decoding.h"
#include "common/text/stage_files.h"
#include "common/widgets/card.h"

#include <QMimeData>

namespace petka {
namespace {

std::optional<std::string> ifStage(std::string text) {
    return looksLikeStage(text) ? std::optional(std::move(text)) : std::nullopt;
}

std::string gamesWithStages() {
    QStringList ids;
    for (const GameInfo& game : catalog())
        if (!game.rules.stages.empty())
            ids << game.id;
    return ids.join(", ").toStdString();
}

} // namespace

// Reads three times the size limit, so that an oversized file, even in UTF-16, is still refused as too long.
std::optional<std::string> stageTextIn(const QString& path) {
    return ifStage(utf8Of(readFile(path, 3 * kLargestStageBytes).value_or(QByteArray())));
}

std::optional<std::string> stageTextIn(const QMimeData& content) {
    const QUrl url = content.urls().value(0);
    return url.isLocalFile() ? stageTextIn(url.toLocalFile()) : ifStage(content.text().toStdString());
}

const GameInfo& gameOf(const Stage& stage) {
    const GameInfo* game = findGame(QString::fromStdString(stage.game));
    if (game == nullptr || game->rules.stages.empty())
        throw StageError(stage.gameLine, FAULT("Stages", "'%1' is no game with stages. Choose from: %2"),
                         {stage.game, gamesWithStages()});
    return *game;
}

Card* makeFaultCard(const StageError& fault) {
    auto* card = new Card("problem", PHRASE("Stages", "The stage cannot be opened"), Card::kMedium + 60);
    card->addText(faultText(fault));
    card->addButton(PHRASE("Stages", "Close"));
    return card;
}

} // namespace petka
