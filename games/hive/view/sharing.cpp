#include "games/hive/view/sharing.h"

#include "games/hive/model/level_text.h"
#include "games/hive/model/shape.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMimeData>
#include <QSaveFile>
#include <QTextStream>

namespace petka::hive {
namespace {

struct SharingWords {
    Q_DECLARE_TR_FUNCTIONS(Hive)
};

constexpr int kLongestShownName = 32;

QString causeOf(const LevelError& error) {
    const QString found =
        error.found().empty() ? QString(QChar::ReplacementCharacter) : QString::fromStdString(error.found());
    switch (error.fault()) {
    case Fault::NoLevel: return SharingWords::tr("There is no level here.");
    case Fault::UnknownFormat:
        return SharingWords::tr("Format “%1” is not known to this version of Petka.").arg(found);
    case Fault::NoBeesLine: return SharingWords::tr("A level has to start with a line such as “bees: -/ -”.");
    case Fault::NoBees: return SharingWords::tr("No bees are listed.");
    case Fault::TooManyBees: return SharingWords::tr("Too many bees: the limit is %1.").arg(kMostBees);
    case Fault::NotAnAxis:
        return SharingWords::tr("“%1” is no direction. A bee is made of - \\ and /.").arg(found);
    case Fault::RepeatedAxis:
        return SharingWords::tr("A bee has “%1” twice. Put a space between two bees.").arg(found);
    case Fault::NotACell: return SharingWords::tr("“%1” is neither a cell (o) nor a hole (.).").arg(found);
    case Fault::TooWide: return SharingWords::tr("Too many cells in a row: the limit is %1.").arg(kSide);
    case Fault::TooTall: return SharingWords::tr("Too many rows: the limit is %1.").arg(kSide);
    case Fault::NoCells: return SharingWords::tr("This level has no cells.");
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
    problem->addButton([] { return SharingWords::tr("Close"); });
    form.cards().open(problem);
}

std::vector<Level> refuse(GameForm& form, Text cause) {
    tell(form, makeRefusalCard(std::move(cause)));
    return {};
}

QByteArray sharedText(const Level& level) {
    return QByteArray::fromStdString("format: " + std::to_string(kLevelFormat) + '\n' +
                                     levelText({trimmed(level.comb), level.bees}));
}

// Qt's own dialog speaks the language chosen in Petka, which the desktop's would not.
void askForFile(GameForm& form, QFileDialog::AcceptMode purpose,
                const std::function<void(const QString&)>& chosen) {
    const bool saving = purpose == QFileDialog::AcceptSave;
    auto* dialog = new QFileDialog(form.window(),
                                   saving ? SharingWords::tr("Save Level") : SharingWords::tr("Open Level"));
    dialog->setOption(QFileDialog::DontUseNativeDialog);
    dialog->setAcceptMode(purpose);
    dialog->setFileMode(saving ? QFileDialog::AnyFile : QFileDialog::ExistingFile);
    dialog->setViewMode(QFileDialog::List);
    if (saving) {
        dialog->setDefaultSuffix("txt");
        dialog->selectFile(SharingWords::tr("my level"));
    }
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QFileDialog::fileSelected, &form, chosen);
    form.pause();
    dialog->open();
}

} // namespace

Card* makeRefusalCard(Text cause) {
    return makeProblemCard([] { return SharingWords::tr("The level cannot be opened"); }, std::move(cause));
}

std::vector<Level> readLevels(GameForm& form, const QMimeData& data) {
    QByteArray bytes;
    if (const QUrl url = data.urls().value(0); url.isLocalFile()) {
        QFile file(url.toLocalFile());
        // Reading a pipe or a device could wait for ever.
        if (!QFileInfo(file).isFile() || !file.open(QIODevice::ReadOnly))
            return refuse(form, [name = shownName(file.fileName())] {
                return SharingWords::tr("“%1” is not a file that can be read.").arg(name);
            });
        bytes = file.read(kLargestLevelFileBytes + 1);
    } else {
        bytes = data.text().toUtf8();
    }
    if (bytes.size() > kLargestLevelFileBytes)
        return refuse(form, [] { return SharingWords::tr("It is larger than 1 MB, which is the limit."); });
    try {
        return parseLevels(QTextStream(bytes).readAll().toStdString());
    } catch (const LevelError& error) {
        return refuse(form, [error] {
            return error.fault() == Fault::NoLevel
                       ? causeOf(error)
                       : SharingWords::tr("Line %1: %2").arg(QString::number(error.line()), causeOf(error));
        });
    }
}

void copyLevel(const Level& level) {
    QGuiApplication::clipboard()->setText(sharedText(level));
}

void askToOpen(GameForm& form) {
    askForFile(form, QFileDialog::AcceptOpen, [&form](const QString& path) {
        QMimeData file;
        file.setUrls({QUrl::fromLocalFile(path)});
        form.receive(file);
    });
}

void askToSave(GameForm& form, const Level& level, std::function<void()> saved) {
    askForFile(
        form, QFileDialog::AcceptSave,
        [&form, text = sharedText(level), saved = std::move(saved)](const QString& path) {
            QSaveFile file(path);
            if (file.open(QIODevice::WriteOnly) && file.write(text) == text.size() && file.commit())
                saved();
            else
                tell(form,
                     makeProblemCard(
                         [] { return SharingWords::tr("The level was not saved"); },
                         [name = shownName(path)] {
                             return SharingWords::
                                 tr("“%1” cannot be written. The folder may be read-only, or the disk full.")
                                     .arg(name);
                         }));
        });
}

} // namespace petka::hive
