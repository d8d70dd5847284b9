#pragma once

#include <QVariantAnimation>
#include <QWidget>

namespace petka {

/// Returns a text such as "Mark: 5", or "Mark: 5, with aids".
QString markInWords(int mark, bool aided);

/// Shows a school mark as a rubber stamp, which falls onto the page when the widget is first shown.
class StampView : public QWidget {
    Q_OBJECT

public:
    StampView(int mark, bool aided, bool reducedMotion);

signals:
    void landed();

protected:
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    int mark_;
    bool aided_;
    bool reducedMotion_;
    bool stamped_ = false;
    QVariantAnimation fall_;
};

} // namespace petka
