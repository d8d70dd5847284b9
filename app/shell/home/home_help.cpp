#include "app/shell/home/home_help.h"

#include "common/core/stage/marks.h"
#include "common/paint/drawing.h"
#include "common/paint/faces.h"
#include "common/paint/sketch.h"
#include "common/widgets/zoom.h"

#include <QDesktopServices>
#include <QLineEdit>
#include <QUrl>

namespace petka {
namespace {

void drawFamily(QPainter& painter) {
    painter.fillRect(kPictureArea, QColor(0xFFF1CF));
    drawFace(painter, 3, {84, 96}, 44);
    drawFace(painter, 8, {236, 96}, 44);
    drawFace(painter, 1, {160, 88}, 54);
}

void drawThreeMarks(QPainter& painter) {
    painter.fillRect(kPictureArea, kPaper);
    drawStamp(painter, kPassMark, {68, 104}, 30);
    drawStamp(painter, kPassMark + 1, {138, 94}, 36);
    drawStamp(painter, kTopMark, {224, 82}, 46);
    drawAidSign(painter, {262, 128}, 15);
}

void drawTwoScreens(QPainter& painter) {
    painter.fillRect(kPictureArea, QColor(0xDFF2FF));
    const Sketch sketch(painter, kOutline, 4);
    for (const double left : {36, 194}) {
        sketch.box({left + 25, 120, 40, 16}, QColor(0xB9C0D0));
        sketch.box({left, 48, 90, 74}, kPaper, 8);
        drawFace(painter, 1, {left + 45, 85}, 26);
    }
    const Placed placed(painter, {160, 85}, 1, 180);
    drawSymbol(painter, Symbol::Back, {}, 22, kRedInk);
}

QLayout* makeTopic(Picture picture, Text heading, Text body) {
    auto* column = makeLayout<QVBoxLayout>(nullptr, 3);
    column->addWidget(new PictureView(std::move(picture), 120));
    column->addWidget(makeParagraph(std::move(heading), "heading"));
    column->addWidget(makeParagraph(std::move(body), "small"));
    column->addStretch();
    return column;
}

} // namespace

Card* makeHomeHelpCard(const PlayerCardContext& desk, std::function<void()> offerExport,
                       std::function<void()> offerImport) {
    auto* card = new Card("help", PHRASE("Help", "How Petka Works"), Card::kWide);
    auto* topics = makeLayout<QHBoxLayout>(nullptr, 18);
    topics->addLayout(
        makeTopic(
            drawFamily, PHRASE("Help", "Players"),
            PHRASE("Help",
                   "Press the face to add or switch players. Each has their own marks, language and aids.")),
        1);
    topics->addLayout(
        makeTopic(
            drawThreeMarks, PHRASE("Help", "Marks"),
            PHRASE("Help",
                   "Passing a stage earns a 3, and each extra goal one more. A lifebuoy means “with aids”.")),
        1);
    topics->addLayout(
        makeTopic(drawTwoScreens, PHRASE("Help", "Moving"),
                  PHRASE("Help", "Export saves progress to one file. Import it on another computer.")),
        1);
    card->addLayout(topics);
    const QString folder = desk.current.shared().folder().absolutePath();
    card->addText(PHRASE("Help", "Progress is kept in this folder:"), "note");
    auto* path = new QLineEdit(QDir::toNativeSeparators(folder));
    path->setReadOnly(true);
    path->setFocusPolicy(Qt::ClickFocus);
    setSpokenName(path, PHRASE("Help", "Progress is kept in this folder:"));
    card->addWidget(path);
    card->addButton(Symbol::Tick, PHRASE("Help", "Got It"));
    card->addButton(Symbol::Redo, PHRASE("Help", "Export…"), std::move(offerExport));
    card->addButton(Symbol::Plus, PHRASE("Help", "Import…"), std::move(offerImport));
    card->addStayingButton(Symbol::Folder, PHRASE("Help", "Open the Folder"),
                           [folder] { QDesktopServices::openUrl(QUrl::fromLocalFile(folder)); });
    return card;
}

} // namespace petka
