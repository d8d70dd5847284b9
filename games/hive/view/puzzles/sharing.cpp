#include "games/hive/view/puzzles/sharing.h"

#include "common/core/stage/stage.h"
#include "common/storage/files/whole_file.h"
#include "common/text/decoding.h"
#include "common/widgets/file_dialog.h"
#include "games/hive/model/level_text.h"
#include "games/hive/model/shape.h"
#include "games/hive/view/board/words.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QPointer>

namespace petka::hive {
namespace {

constexpr int kLongestShownName = 32;

QString causeOf(const LevelError& error) {
    const QString found =
        error.found().empty() ? QString(QChar::ReplacementCharacter) : QString::fromStdString(error.found());
    switch (error.fault()) {
    case Fault::NoLevel: return Words::tr("There is no level here.");
    case Fault::UnknownFormat:
        return Words::tr("Format “%1” is not known to this version of Petka.").arg(found);
    case Fault::NoBeesLine: return Words::tr("A level has to start with a line such as “bees: -/ -”.");
    case Fault::WordsBeforeBees:
        return Words::tr("There are words before “bees:”. Put them on a line of their own.");
    case Fault::NoBees: return Words::tr("No bees are listed.");
    case Fault::TooManyBees: return Words::tr("Too many bees: the limit is %1.").arg(kMostBees);
    case Fault::NotAnAxis:
        return Words::tr("“%1” is not a direction. A bee is written with - \\ and /.").arg(found);
    case Fault::RepeatedAxis:
        return Words::tr("A bee has “%1” twice. Put a space between two bees.").arg(found);
    case Fault::NotACell:
        return Words::tr("“%1” is neither a cell (o), a hole (.) nor a special cell (x ! * 1-6).").arg(found);
    case Fault::RowOrWords:
        return Words::tr(
                   "“%1” may be a row or not. End it with a hole (.) if it is, or start it with # if not.")
            .arg(found);
    case Fault::NotUtf8:
        return Words::tr("The file is not in UTF-8. Save it with the encoding UTF-8, and open it again.");
    case Fault::TooWide: return Words::tr("Too many cells in a row: the limit is %1.").arg(kSide);
    case Fault::TooTall: return Words::tr("Too many rows: the limit is %1.").arg(kSide);
    case Fault::NoCells: return Words::tr("This level has no cells.");
    }
    return {};
}

QString shownName(const QString& path) {
    const QString name = QFileInfo(path).fileName();
    return name.size() > kLongestShownName ? name.left(kLongestShownName) + "…" : name;
}

Card* makeProblemCard(Text title, Text cause) {
    auto* card = new Card("problem", std::move(title), Card::kMedium + 60);
    card->addText(std::move(cause));
    return card;
}

void tell(GameForm& form, Card* problem) {
    problem->addButton(Symbol::Back, PHRASE("Hive", "Close"));
    form.cards().open(problem);
}

std::vector<Level> refuse(GameForm& form, Text cause) {
    tell(form, makeRefusalCard(std::move(cause)));
    return {};
}

std::string sharedText(const Level& level) {
    return formatLine({level}) + levelText({trimmed(level.comb), level.bees});
}

Card* makeUnsavedCard(const QString& path) {
    return makeProblemCard(PHRASE("Hive", "The level was not saved"), [name = shownName(path)] {
        return Words::tr("“%1” cannot be written. The folder may be missing or read-only, or the disk full.")
            .arg(name);
    });
}

} // namespace

Card* makeRefusalCard(Text cause) {
    return makeProblemCard(PHRASE("Hive", "The level cannot be opened"), std::move(cause));
}

std::vector<Level> readLevels(GameForm& form, const QMimeData& data) {
    QByteArray bytes;
    if (const QUrl url = data.urls().value(0); url.isLocalFile()) {
        const std::optional<QByteArray> content = readFile(url.toLocalFile(), kLargestLevelFileBytes);
        if (!content)
            return refuse(form, [name = shownName(url.toLocalFile())] {
                return Words::tr("“%1” is not a file that can be read.").arg(name);
            });
        bytes = *content;
    } else {
        bytes = data.text().toUtf8();
    }
    if (bytes.size() > kLargestLevelFileBytes)
        return refuse(form, PHRASE("Hive", "It is larger than 1 MB, which is the limit."));
    try {
        return parseLevels(utf8Of(bytes));
    } catch (const LevelError& error) {
        return refuse(form, [error] {
            return error.fault() == Fault::NoLevel
                       ? causeOf(error)
                       : Words::tr("Line %1: %2").arg(QString::number(error.line()), causeOf(error));
        });
    }
}

void copyLevel(const Level& level) {
    QGuiApplication::clipboard()->setText(QString::fromStdString(fenced(sharedText(level))));
}

void askToOpen(GameForm& form) {
    form.pause();
    askForFile(form, form.info().theme, {FileRequest::Purpose::Open, Words::tr("Open Level")},
               [&form](const QString& path) {
                   QMimeData file;
                   file.setUrls({QUrl::fromLocalFile(path)});
                   emit form.openRequested(file);
               });
}

void askToSave(GameForm& form, const Level& level, std::function<void()> saved) {
    const QByteArray text = QByteArray::fromStdString(sharedText(level));
    const FileRequest request{FileRequest::Purpose::Save, Words::tr("Save Level"), Words::tr("my level"),
                              "txt"};
    form.pause();
    askForFile(form, form.info().theme, request,
               [&form, text, saved = std::move(saved)](const QString& path) {
                   form.profile().shared().saves().add([path, text] { return replaceFile(path, text); },
                                                       [owner = QPointer(&form), path, saved](bool replaced) {
                                                           if (owner && replaced)
                                                               saved();
                                                           else if (owner)
                                                               tell(*owner, makeUnsavedCard(path));
                                                       });
               });
}

} // namespace petka::hive
