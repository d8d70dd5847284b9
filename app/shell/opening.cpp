#include "app/shell/opening.h"

#include "app/shell/catalog.h"
#include "common/storage/files/whole_file.h"
#include "common/text/decoding.h"
#include "common/text/stage_files.h"

#include <QMimeData>

namespace petka {
namespace {

std::optional<std::string> ifStage(std::string text) {
    return looksLikeStage(text) ? std::optional(std::move(text)) : std::nullopt;
}

// Reads three times the size limit, so that an oversized file, even in UTF-16, is still refused as too long.
std::string textOfFile(const QString& path) {
    return utf8Of(readFile(path, 3 * kLargestPackBytes).value_or(QByteArray()));
}

std::string textOfContent(const QMimeData& content) {
    const QUrl url = content.urls().value(0);
    return url.isLocalFile() ? textOfFile(url.toLocalFile())
                             : content.text().left(kLargestPackBytes + 1).toStdString();
}

} // namespace

std::optional<std::string> stageTextIn(const QString& path) {
    return ifStage(textOfFile(path));
}

std::optional<std::string> stageTextIn(const QMimeData& content) {
    return ifStage(textOfContent(content));
}

bool mayHoldLevels(const QMimeData& content) {
    return QString::fromStdString(textOfContent(content)).contains("bees", Qt::CaseInsensitive);
}

const GameInfo& gameOf(const Stage& stage) {
    if (const GameInfo* game = findGame(QString::fromStdString(stage.game)))
        return *game;
    QStringList ids;
    for (const GameInfo& game : catalog())
        if (game.kit != nullptr)
            ids << game.id;
    throw unknownGame(stage, ids);
}

Stage playable(const Stage& stage) {
    const GameInfo& game = gameOf(stage);
    if (game.ownLevels)
        return game.ownLevels->normalised(stage);
    game.rules.setupOf(stage, 0);
    return stage;
}

} // namespace petka
