#include "common/text/challenge.h"

#include <QDir>
#include <QResource>

namespace petka::challenge {
namespace {

const QString kKeyPrefix = "challenge-";
const QString kRecipesFolder = ":/daily/";
constexpr std::array kGamesInTurn{"bubbles", "adventures", "tetris", "eat"};

} // namespace

QString gameOn(QDate day) {
    return kGamesInTurn[day.toJulianDay() % kGamesInTurn.size()];
}

// A game's recipes take turns, so that each comes as seldom as it can.
QString recipeOn(QDate day) {
    const QFileInfoList recipes =
        QDir(kRecipesFolder).entryInfoList({gameOn(day) + "-*.txt"}, QDir::Files, QDir::Name);
    return recipes[day.toJulianDay() / std::ssize(kGamesInTurn) % recipes.size()].completeBaseName();
}

Stage stageOn(QDate day, const Rules& rules) {
    const QString seed = day.toString("yyyyMMdd");
    const QString header = QString("format: 1\ngame: %1\nkey: %2\nseed: %3\n")
                               .arg(gameOn(day), kKeyPrefix + day.toString(Qt::ISODate), seed);
    const QByteArray recipe = QResource(kRecipesFolder + recipeOn(day) + ".txt").uncompressedData();
    Random random(seed.toULongLong(), Stream::Arrivals);
    return parseStage(header.toStdString() +
                      expandRecipe(recipe.toStdString(), random, rules.facts.makePiece));
}

QDate dayOf(const QString& stageKey) {
    return stageKey.startsWith(kKeyPrefix) ? QDate::fromString(stageKey.mid(kKeyPrefix.size()), Qt::ISODate)
                                           : QDate();
}

QDate dayOf(const Setup& setup) {
    return setup.stage ? dayOf(QString::fromStdString(setup.stage->key)) : QDate();
}

} // namespace petka::challenge
