<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP">
<context>
    <name>Tr</name>
    <message>
        <source>The file is damaged.</source>
        <translation>破損しています。</translation>
    </message>
    <message>
        <source>The .npz archive could not be created.</source>
        <translation>.npz アーカイブを作成できませんでした。</translation>
    </message>
    <message>
        <source>A helper program sent an invalid message. It may belong to another version of Graft.</source>
        <translation>補助プログラムから解釈できないメッセージが届きました。バージョンが異なる可能性があります。</translation>
    </message>
    <message>
        <source>Graphviz could not lay out a part of the graph.</source>
        <translation>Graphviz でグラフの一部をレイアウトできませんでした。</translation>
    </message>
    <message>
        <source>Its axis is not a constant.</source>
        <translation>軸が実行時に計算されます。</translation>
    </message>
    <message>
        <source>Its input has no such axis.</source>
        <translation>入力にその軸はありません。</translation>
    </message>
    <message>
        <source>The model has no outputs. Name a value with the option &apos;output&apos;.</source>
        <translation>モデルに出力がありません。オプション &apos;output&apos; で値を指定してください。</translation>
    </message>
    <message>
        <source>There is no output %1. The outputs, numbered from 0, are %2.</source>
        <translation>出力 %1 はありません。出力は 0 から数えて %2 です。</translation>
    </message>
    <message>
        <source>The model has several outputs: %1. Choose one with the option &apos;output&apos;.</source>
        <translation>モデルに複数の出力があります: %1。オプション &apos;output&apos; で 1 つ選んでください。</translation>
    </message>
    <message>
        <source>%1 is not a usable library of custom operators: %2</source>
        <translation>%1 は使用できるカスタム演算子ライブラリではありません: %2</translation>
    </message>
    <message>
        <source>The ONNX library cannot parse the model.</source>
        <translation>ONNX ライブラリでモデルを解析できません。</translation>
    </message>
    <message>
        <source>The helper program was restarted, so the training cannot continue.</source>
        <translation>補助プログラムが再起動されたため、学習内容は失われました。</translation>
    </message>
    <message>
        <source>The model has no loss &apos;%1&apos;. Add one first.</source>
        <translation>モデルに損失 &apos;%1&apos; はありません。先に追加してください。</translation>
    </message>
    <message>
        <source>Line %1 contains a zero byte, so the file is either not text, or UTF-16 without a byte-order mark. %2</source>
        <translation>%1 行目にゼロバイトがあります。テキストではないか、BOM のない UTF-16 です。%2</translation>
    </message>
    <message>
        <source>Line %1 is not valid %2, so the file probably has a different encoding. %3</source>
        <translation>%1 行目は有効な %2 ではありません。文字コードが異なるようです。%3</translation>
    </message>
    <message>
        <source>Cannot read %1. %2</source>
        <translation>%1 を読み込めません。%2</translation>
    </message>
    <message>
        <source>The model has no output with scores or numbers to evaluate.</source>
        <translation>評価できるスコアや数値の出力がモデルにありません。</translation>
    </message>
    <message>
        <source>The teacher has no output.</source>
        <translation>教師モデルに出力がありません。</translation>
    </message>
    <message>
        <source>The teacher&apos;s output &apos;%1&apos; is %2, and &apos;%3&apos; is %4.</source>
        <translation>教師モデルの出力「%1」は %2 ですが、「%3」は %4 です。</translation>
    </message>
    <message>
        <source>The labels in &apos;%1&apos; would not fit flipped or cropped pictures.</source>
        <translation>&apos;%1&apos; のラベルは、反転や切り抜きをした画像に合いません。</translation>
    </message>
    <message>
        <source>Flips and crops need a model with exactly one input for pictures.</source>
        <translation>反転と切り抜きには、画像入力がちょうど 1 つのモデルが必要です。</translation>
    </message>
    <message>
        <source>This ONNX Runtime has no provider &apos;%1&apos;, only %2.</source>
        <translation>この ONNX Runtime にプロバイダー「%1」はありません。あるのは %2 だけです。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; gives no float value that could be switched off.</source>
        <translation>「%1」にはオフにできる浮動小数点の値がありません。</translation>
    </message>
    <message>
        <source>The model has no float output.</source>
        <translation>モデルに浮動小数点の出力がありません。</translation>
    </message>
    <message>
        <source>No output has a float score for each class.</source>
        <translation>クラスごとの浮動小数点スコアを持つ出力がありません。</translation>
    </message>
</context>
<context>
    <name>graft::ActivityBar</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
<context>
    <name>graft::AnswerView</name>
    <message>
        <source>The picture as the model sees it</source>
        <translation>モデルから見た画像</translation>
    </message>
    <message>
        <source>The model&apos;s picture</source>
        <translation>モデルが出力した画像</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>At 0, the most likely token is always taken. The higher it is, the more varied the text.</source>
        <translation>0 では常に最も確率の高いトークンを選びます。高いほど多様なテキストになります。</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>プリセット</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1:</translation>
    </message>
    <message>
        <source>The outputs are features, with no classes, pictures or sound. Click Numbers to see them.</source>
        <translation>出力は特徴量で、クラス、画像、音声はありません。「数値」をクリックすると表示できます。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Click one to see why.</source>
        <translation>クリックすると理由が表示されます。</translation>
    </message>
    <message>
        <source>Click one to see why, or paint over the picture.</source>
        <translation>クリックすると理由が分かります。画像を塗りつぶすこともできます。</translation>
    </message>
</context>
<context>
    <name>graft::AttributionView</name>
    <message>
        <source>Explanation</source>
        <translation>説明</translation>
    </message>
</context>
<context>
    <name>graft::BenchmarkPanel</name>
    <message>
        <source>Measure</source>
        <translation>測定</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Before and now</source>
        <translation>以前と現在</translation>
    </message>
    <message>
        <source>Color the graph by time</source>
        <translation>グラフを時間で色分け</translation>
    </message>
    <message>
        <source>The slowest nodes</source>
        <translation>最も遅いノード</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>以前</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>現在</translation>
    </message>
    <message>
        <source>Inputs…</source>
        <translation>入力…</translation>
    </message>
    <message>
        <source>Threads:</source>
        <translation>スレッド数:</translation>
    </message>
    <message>
        <source>Runs:</source>
        <translation>実行回数:</translation>
    </message>
    <message>
        <source>Before:</source>
        <translation>以前:</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>As opened</source>
        <translation>開いた時点</translation>
    </message>
    <message>
        <source>Press Measure to see what the edits have gained.</source>
        <translation>「測定」を押すと、編集の効果が分かります。</translation>
    </message>
    <message>
        <source>Press Measure to time the model as it is deployed, with the runtime&apos;s optimizer on.</source>
        <translation>「測定」を押すと、ランタイムの最適化を有効にして、デプロイ時と同じ条件で時間を測ります。</translation>
    </message>
    <message>
        <source>A run takes %1.</source>
        <translation>1 回の実行に %1 かかります。</translation>
    </message>
    <message>
        <source>%1 runs after %2 to warm up, on %3.</source>
        <translation>ウォームアップ %2 回の後に %1 回実行。入力は %3。</translation>
    </message>
    <message numerus="yes">
        <source>The accuracy is that on %n sample(s).</source>
        <translation>
            <numerusform>正解率は %n 個のサンプルでの値です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中央値</translation>
    </message>
    <message>
        <source>90 % within</source>
        <translation>90 % がこの時間内</translation>
    </message>
    <message>
        <source>99 % within</source>
        <translation>99 % がこの時間内</translation>
    </message>
    <message>
        <source>Peak memory</source>
        <translation>最大メモリ</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>重み</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>正解率</translation>
    </message>
    <message>
        <source>It runs as %1.</source>
        <translation>%1 として実行されます。</translation>
    </message>
    <message>
        <source>Fused with %1.</source>
        <translation>%1 と融合されています。</translation>
    </message>
</context>
<context>
    <name>graft::BenchmarkRun</name>
    <message>
        <source>The accuracy was not measured. %1</source>
        <translation>正解率は測定されませんでした。%1</translation>
    </message>
    <message>
        <source>Waiting until the model&apos;s own run is over…</source>
        <translation>モデル自体の実行が終わるのを待っています…</translation>
    </message>
    <message>
        <source>Measuring the accuracy… %1 %</source>
        <translation>正解率を測定中… %1 %</translation>
    </message>
    <message>
        <source>Measuring the speed… %1 %</source>
        <translation>速度を測定中… %1 %</translation>
    </message>
</context>
<context>
    <name>graft::Canvas</name>
    <message>
        <source>Graph</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>This graph is empty. Drag an operator here from the palette.</source>
        <translation>このグラフは空です。パレットから演算子をここにドラッグしてください。</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>開いています…</translation>
    </message>
</context>
<context>
    <name>graft::CanvasInput</name>
    <message>
        <source>Double-click to fold.</source>
        <translation>ダブルクリックで折りたたみます。</translation>
    </message>
    <message>
        <source>Double-click to unfold.</source>
        <translation>ダブルクリックで展開します。</translation>
    </message>
    <message>
        <source>Click to go to the other end.</source>
        <translation>クリックで反対側の端へ移動します。</translation>
    </message>
    <message>
        <source>Passes through QuantizeLinear and DequantizeLinear.</source>
        <translation>QuantizeLinear と DequantizeLinear を通ります。</translation>
    </message>
    <message>
        <source>This edge also stands for other values. Unfold its ends to see them.</source>
        <translation>この辺は他の値も表します。両端を展開すると表示されます。</translation>
    </message>
</context>
<context>
    <name>graft::ChannelGrid</name>
    <message>
        <source>Channels</source>
        <translation>チャンネル</translation>
    </message>
    <message>
        <source>Head %1</source>
        <translation>ヘッド %1</translation>
    </message>
    <message>
        <source>Channel %1</source>
        <translation>チャンネル %1</translation>
    </message>
    <message>
        <source>Click one to enlarge it.</source>
        <translation>クリックで拡大します。</translation>
    </message>
    <message>
        <source>Click to see all.</source>
        <translation>クリックですべて表示します。</translation>
    </message>
    <message>
        <source>The first %1 of %2.</source>
        <translation>%2 個のうち最初の %1 個です。</translation>
    </message>
    <message>
        <source>Each row attends to the columns.</source>
        <translation>各行が列に注意を向けます。</translation>
    </message>
</context>
<context>
    <name>graft::CommandPalette</name>
    <message>
        <source>Commands</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Type a command</source>
        <translation>コマンドを入力</translation>
    </message>
</context>
<context>
    <name>graft::ConfusionMatrix</name>
    <message>
        <source>Confusion matrix</source>
        <translation>混同行列</translation>
    </message>
    <message>
        <source>%1 taken for %2: %3</source>
        <translation>%1 を %2 と判定: %3</translation>
    </message>
</context>
<context>
    <name>graft::Continuation</name>
    <message>
        <source>The text has reached the model&apos;s length.</source>
        <translation>テキストがモデルの最大長に達しました。</translation>
    </message>
    <message>
        <source>The model has ended the text.</source>
        <translation>モデルがテキストを終了しました。</translation>
    </message>
</context>
<context>
    <name>graft::CurvePlot</name>
    <message>
        <source>Epoch</source>
        <translation>エポック</translation>
    </message>
</context>
<context>
    <name>graft::DataForm</name>
    <message>
        <source>File for all inputs</source>
        <translation>全入力用のファイル</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>ファイル…</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>フォルダー…</translation>
    </message>
    <message>
        <source>Choose the data</source>
        <translation>データの選択</translation>
    </message>
    <message>
        <source>Tables and archives (*.csv *.tsv *.txt *.npz)</source>
        <translation>表とアーカイブ (*.csv *.tsv *.txt *.npz)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Header: automatic</source>
        <translation>ヘッダー: 自動</translation>
    </message>
    <message>
        <source>With a header</source>
        <translation>ヘッダーあり</translation>
    </message>
    <message>
        <source>Without a header</source>
        <translation>ヘッダーなし</translation>
    </message>
    <message>
        <source>Separator: automatic</source>
        <translation>区切り文字: 自動</translation>
    </message>
    <message>
        <source>Commas</source>
        <translation>カンマ</translation>
    </message>
    <message>
        <source>Semicolons</source>
        <translation>セミコロン</translation>
    </message>
    <message>
        <source>Tabs</source>
        <translation>タブ</translation>
    </message>
    <message>
        <source>Vertical bars</source>
        <translation>縦棒</translation>
    </message>
    <message>
        <source>Spaces</source>
        <translation>スペース</translation>
    </message>
    <message>
        <source>Decimal mark: automatic</source>
        <translation>小数点: 自動</translation>
    </message>
    <message>
        <source>Decimal point</source>
        <translation>小数点はピリオド</translation>
    </message>
    <message>
        <source>Decimal comma</source>
        <translation>小数点はカンマ</translation>
    </message>
    <message>
        <source>Preview of the table</source>
        <translation>表のプレビュー</translation>
    </message>
    <message>
        <source>The input that the selected columns feed</source>
        <translation>選択した列の割り当て先</translation>
    </message>
    <message>
        <source>Assign the selected columns to…</source>
        <translation>選択列の割り当て先…</translation>
    </message>
    <message>
        <source>No input</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Assign all columns automatically</source>
        <translation>すべて自動で割り当て</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>クラス</translation>
    </message>
    <message>
        <source>Class names for 0, 1, 2…, if not in alphabetical order</source>
        <translation>0, 1, 2… に対応するクラス名 (アルファベット順でない場合)</translation>
    </message>
    <message>
        <source>not used</source>
        <translation>未使用</translation>
    </message>
    <message>
        <source>Encoding: Unicode</source>
        <translation>文字コード: Unicode</translation>
    </message>
    <message>
        <source>Western</source>
        <translation>西欧</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>中欧</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>キリル文字</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日本語</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>簡体字中国語</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>繁体字中国語</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>韓国語</translation>
    </message>
    <message>
        <source>A table, a folder with a subfolder for each class, an .npz, or a test-data folder</source>
        <translation>表、クラスごとのサブフォルダーを持つフォルダー、.npz、またはテストデータのフォルダー</translation>
    </message>
    <message>
        <source>Choose a folder of samples</source>
        <translation>サンプルのフォルダーを選択</translation>
    </message>
</context>
<context>
    <name>graft::DiffDialog</name>
    <message>
        <source>Older version</source>
        <translation>旧バージョン</translation>
    </message>
    <message>
        <source>Newer version</source>
        <translation>新バージョン</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>差分</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>ファイル…</translation>
    </message>
    <message>
        <source>From:</source>
        <translation>比較元:</translation>
    </message>
    <message>
        <source>To:</source>
        <translation>比較先:</translation>
    </message>
    <message>
        <source>Choose a model</source>
        <translation>モデルの選択</translation>
    </message>
    <message>
        <source>ONNX models (%1)</source>
        <translation>ONNX モデル (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
    <message>
        <source>%1, as opened</source>
        <translation>%1 (開いた時点)</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>比較中…</translation>
    </message>
    <message>
        <source>Running both models…</source>
        <translation>両方を実行中…</translation>
    </message>
    <message>
        <source>Output &apos;%1&apos;: %2</source>
        <translation>出力 &apos;%1&apos;: %2</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>ほか %1 件</translation>
    </message>
    <message>
        <source>The models have no output in common.</source>
        <translation>共通の出力がありません。</translation>
    </message>
    <message>
        <source>Error by layer</source>
        <translation>層ごとの誤差</translation>
    </message>
</context>
<context>
    <name>graft::DiffView</name>
    <message>
        <source>Changes on the graph</source>
        <translation>グラフ上の変更点</translation>
    </message>
    <message>
        <source>+ added</source>
        <translation>+ 追加</translation>
    </message>
    <message>
        <source>− removed</source>
        <translation>− 削除</translation>
    </message>
    <message>
        <source>~ changed</source>
        <translation>~ 変更</translation>
    </message>
</context>
<context>
    <name>graft::Docks</name>
    <message>
        <source>Outline</source>
        <translation>アウトライン</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>インスペクター</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>パレット</translation>
    </message>
    <message>
        <source>Documentation</source>
        <translation>ドキュメント</translation>
    </message>
    <message>
        <source>Run/Validate</source>
        <translation>実行/検証</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Step through</source>
        <translation>ステップ実行</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>学習</translation>
    </message>
    <message>
        <source>Evaluate</source>
        <translation>評価</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>損失</translation>
    </message>
    <message>
        <source>Benchmark</source>
        <translation>ベンチマーク</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>由来</translation>
    </message>
    <message>
        <source>Playground</source>
        <translation>プレイグラウンド</translation>
    </message>
</context>
<context>
    <name>graft::Document</name>
    <message>
        <source>Opening…</source>
        <translation>開いています…</translation>
    </message>
    <message>
        <source>%1 has changed since the edits were made, and they were replayed on it as it is now.</source>
        <translation>%1 は編集後に変更されていたため、現在の内容に編集を再適用しました。</translation>
    </message>
    <message>
        <source>The edits were replayed up to the one that failed.</source>
        <translation>失敗した編集の手前までを再適用しました。</translation>
    </message>
    <message>
        <source>The recovery files are kept, and will be offered again.</source>
        <translation>復元ファイルは保持され、次回も復元できます。</translation>
    </message>
    <message>
        <source>Check the edits</source>
        <translation>編集内容の確認</translation>
    </message>
    <message>
        <source>A crash could now lose your edits, so save them soon. %1</source>
        <translation>現在、クラッシュすると編集内容が失われるおそれがあります。早めに保存してください。%1</translation>
    </message>
    <message>
        <source>Applying…</source>
        <translation>適用中…</translation>
    </message>
    <message>
        <source>The model changed while the edit was being prepared. Try again.</source>
        <translation>処理中にモデルが変更されました。</translation>
    </message>
    <message>
        <source>The edit was not made</source>
        <translation>編集できませんでした</translation>
    </message>
    <message>
        <source>The recipe was not applied</source>
        <translation>レシピを適用できませんでした</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>保存中…</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 を保存しました。</translation>
    </message>
    <message>
        <source>Saved %1, but other tools may refuse it. %2.</source>
        <translation>%1 を保存しましたが、他のツールでは読み込めない可能性があります。%2。</translation>
    </message>
    <message>
        <source>The model was not saved</source>
        <translation>モデルを保存できませんでした</translation>
    </message>
    <message>
        <source>Some edits were not replayed, because %1 may have them already. Your version stays open beside it.</source>
        <translation>%1 にすでに含まれている可能性があるため、一部の編集は再適用されませんでした。編集中の版は開いたままです。</translation>
    </message>
    <message>
        <source>Another Graft is changing %1. Wait for it to finish, or use Save As.</source>
        <translation>別の Graft が %1 を変更しています。終了を待つか、名前を付けて保存してください。</translation>
    </message>
    <message>
        <source>Another program has just changed %1. Save again to replace that version, or use Save As to keep both.</source>
        <translation>別のプログラムが %1 を変更しました。置き換えるにはもう一度保存し、両方を残すには名前を付けて保存してください。</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>エクスポート中…</translation>
    </message>
    <message>
        <source>The trained weights were not kept</source>
        <translation>学習した重みは採用されませんでした</translation>
    </message>
    <message>
        <source>The edit was not repeated</source>
        <translation>編集は繰り返されませんでした</translation>
    </message>
</context>
<context>
    <name>graft::EvaluationPanel</name>
    <message>
        <source>Evaluate</source>
        <translation>評価</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Rows are true, and columns predicted.</source>
        <translation>行が正解、列が予測です。</translation>
    </message>
    <message>
        <source>The worst samples. Click one to run it.</source>
        <translation>最も悪いサンプルです。クリックすると実行します。</translation>
    </message>
    <message>
        <source>Data…</source>
        <translation>データ…</translation>
    </message>
    <message>
        <source>Evaluating… %1 %</source>
        <translation>評価中… %1 %</translation>
    </message>
    <message>
        <source>The model or the data has changed since.</source>
        <translation>その後、モデルまたはデータが変更されています。</translation>
    </message>
    <message>
        <source>Press Evaluate to run the model on all of the data.</source>
        <translation>「評価」を押すと、すべてのデータでモデルを実行します。</translation>
    </message>
    <message>
        <source>Drop a table with labels on the window, or a folder with a subfolder for each class. Or press Data…</source>
        <translation>ラベル付きの表、またはクラスごとのサブフォルダーを持つフォルダーをウィンドウにドロップするか、「データ…」を押してください。</translation>
    </message>
    <message>
        <source>The validation rows.</source>
        <translation>検証用の行です。</translation>
    </message>
</context>
<context>
    <name>graft::ExplanationView</name>
    <message>
        <source>Close the explanation</source>
        <translation>説明を閉じる</translation>
    </message>
    <message>
        <source>Look at the selected value</source>
        <translation>選択した値を見る</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>手法</translation>
    </message>
    <message>
        <source>Explaining… %1 %</source>
        <translation>説明を計算中… %1 %</translation>
    </message>
    <message>
        <source>Explaining…</source>
        <translation>説明を計算中…</translation>
    </message>
    <message>
        <source>Red is for the answer, and blue against it.</source>
        <translation>赤はこの答えを支持し、青は反対します。</translation>
    </message>
    <message>
        <source>Choosing a method…</source>
        <translation>手法を選択中…</translation>
    </message>
</context>
<context>
    <name>graft::FileNotice</name>
    <message>
        <source>Hide this</source>
        <translation>非表示</translation>
    </message>
    <message>
        <source>Trust this model</source>
        <translation>このモデルを信頼</translation>
    </message>
    <message>
        <source>Another program has deleted %1. Saving writes it again.</source>
        <translation>別のプログラムが %1 を削除しました。保存すると再作成されます。</translation>
    </message>
    <message>
        <source>Another program has changed %1 or its data.</source>
        <translation>別のプログラムが %1 またはそのデータを変更しました。</translation>
    </message>
    <message>
        <source>Reload and replay my edits</source>
        <translation>再読み込みして編集を再適用</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>再読み込み</translation>
    </message>
</context>
<context>
    <name>graft::FineTuneDialog</name>
    <message>
        <source>Fine-tune</source>
        <translation>ファインチューニング</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>データ</translation>
    </message>
    <message>
        <source>Start training at once</source>
        <translation>すぐに学習を開始</translation>
    </message>
    <message>
        <source>The mean of all positions</source>
        <translation>全位置の平均</translation>
    </message>
    <message>
        <source>The first token</source>
        <translation>最初のトークン</translation>
    </message>
    <message>
        <source>The last token</source>
        <translation>最後のトークン</translation>
    </message>
    <message>
        <source>The largest of all positions</source>
        <translation>全位置の最大値</translation>
    </message>
    <message>
        <source>None: an answer for each position</source>
        <translation>なし: 位置ごとに答える</translation>
    </message>
    <message>
        <source>Blocks or weights, such as layer4, *.bias</source>
        <translation>ブロックまたは重み (例: layer4, *.bias)</translation>
    </message>
    <message>
        <source> % of the rows</source>
        <translation> % の行</translation>
    </message>
    <message>
        <source>Clear this to look at the steps, or to change the settings in the Train panel first</source>
        <translation>先にステップを確認したり学習パネルの設定を変えたりする場合はオフにします</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>ヘッド</translation>
    </message>
    <message>
        <source>Pooling</source>
        <translation>プーリング</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>損失</translation>
    </message>
    <message>
        <source>Train</source>
        <comment>what to train</comment>
        <translation>学習対象</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>ブロック</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>ランク</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>検証</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1:</translation>
    </message>
    <message>
        <source>Reading the data…</source>
        <translation>データを読み込み中…</translation>
    </message>
    <message>
        <source>Choose a folder with a subfolder for each class, or a table with labels. Graft then proposes the rest.</source>
        <translation>クラスごとのサブフォルダーがあるフォルダーか、ラベル付きの表を選んでください。残りは Graft が提案します。</translation>
    </message>
    <message>
        <source>The model has no last layer that Graft recognizes. Choose the value to build a new head on.</source>
        <translation>Graft が認識できる最終層がありません。新しいヘッドをつなぐ値を選んでください。</translation>
    </message>
    <message>
        <source>A new one, for a number</source>
        <translation>新規 (数値を予測)</translation>
    </message>
    <message numerus="yes">
        <source>A new one, for %n class(es)</source>
        <translation>
            <numerusform>新規 (%n クラス)</numerusform>
        </translation>
    </message>
    <message>
        <source>The model&apos;s own</source>
        <translation>モデル自身のもの</translation>
    </message>
    <message>
        <source>The head</source>
        <translation>ヘッド</translation>
    </message>
    <message>
        <source>The head and the last blocks</source>
        <translation>ヘッドと最後のブロック</translation>
    </message>
    <message>
        <source>Adapters (LoRA)</source>
        <translation>アダプター (LoRA)</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>名前で指定</translation>
    </message>
    <message>
        <source> of %1</source>
        <translation> / %1</translation>
    </message>
    <message>
        <source>Cross-entropy of the next token</source>
        <translation>次のトークンの交差エントロピー</translation>
    </message>
    <message>
        <source>Name the blocks or weights to train.</source>
        <translation>学習するブロックまたは重みを指定してください。</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
</context>
<context>
    <name>graft::FixDimsDialog</name>
    <message>
        <source>dynamic</source>
        <translation>可変</translation>
    </message>
</context>
<context>
    <name>graft::FormulaField</name>
    <message>
        <source>Formula</source>
        <translation>式</translation>
    </message>
</context>
<context>
    <name>graft::GraphPage</name>
    <message>
        <source>Main graph</source>
        <translation>メイングラフ</translation>
    </message>
    <message>
        <source>function %1</source>
        <translation>関数 %1</translation>
    </message>
</context>
<context>
    <name>graft::HistogramPlot</name>
    <message>
        <source>Histogram</source>
        <translation>ヒストグラム</translation>
    </message>
</context>
<context>
    <name>graft::HistoryPanel</name>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>As opened</source>
        <translation>開いた時点</translation>
    </message>
</context>
<context>
    <name>graft::InputsDialog</name>
    <message>
        <source>Inputs</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>型と形状</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>データ</translation>
    </message>
    <message>
        <source>The selected input</source>
        <translation>選択中の入力</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>実行</translation>
    </message>
    <message>
        <source>Use this data</source>
        <translation>このデータを使用</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Reading… %1 %</source>
        <translation>読み込み中… %1 %</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1:</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>自動</translation>
    </message>
    <message numerus="yes">
        <source>The table has %n row(s).</source>
        <translation>
            <numerusform>表には %n 行あります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Data for all inputs</source>
        <translation>すべての入力のデータ</translation>
    </message>
    <message numerus="yes">
        <source>There are %n sample(s).</source>
        <translation>
            <numerusform>サンプルは %n 個です。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>graft::InspectorPanel</name>
    <message>
        <source>Properties</source>
        <translation>プロパティ</translation>
    </message>
    <message>
        <source>Copy the text</source>
        <translation>テキストをコピー</translation>
    </message>
</context>
<context>
    <name>graft::JobLane</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>メモリが不足しています。</translation>
    </message>
</context>
<context>
    <name>graft::LabelChoice</name>
    <message>
        <source>A new input</source>
        <translation>新しい入力</translation>
    </message>
    <message>
        <source>A teacher model…</source>
        <translation>教師モデル…</translation>
    </message>
    <message>
        <source>The next token of %1</source>
        <translation>%1 の次のトークン</translation>
    </message>
    <message>
        <source>The output of %1</source>
        <translation>%1 の出力</translation>
    </message>
    <message>
        <source>A new input, one position ahead</source>
        <translation>新しい入力（1 つ先の位置）</translation>
    </message>
</context>
<context>
    <name>graft::LayerErrorPage</name>
    <message>
        <source>SQNR along the graph</source>
        <translation>グラフに沿った SQNR</translation>
    </message>
    <message>
        <source>Error by layer</source>
        <translation>層ごとの誤差</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>層</translation>
    </message>
    <message>
        <source>Own</source>
        <translation>固有</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>累積</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>コサイン</translation>
    </message>
    <message>
        <source>The SQNR when the layer gets exact inputs. Lower is worse.</source>
        <translation>層が正確な入力を受け取ったときの SQNR です。低いほど悪い値です。</translation>
    </message>
    <message>
        <source>The SQNR with the error that the layer inherits.</source>
        <translation>層が引き継ぐ誤差を含めた SQNR です。</translation>
    </message>
    <message>
        <source>Comparing the layers… %1 %</source>
        <translation>層を比較中… %1 %</translation>
    </message>
    <message>
        <source>Optimizer</source>
        <translation>オプティマイザー</translation>
    </message>
    <message>
        <source>Optimizer off</source>
        <translation>最適化なし</translation>
    </message>
    <message>
        <source>Basic optimizer</source>
        <translation>基本の最適化</translation>
    </message>
    <message>
        <source>Extended optimizer</source>
        <translation>拡張の最適化</translation>
    </message>
    <message>
        <source>Full optimizer</source>
        <translation>すべての最適化</translation>
    </message>
    <message>
        <source>Runtime</source>
        <translation>ランタイム</translation>
    </message>
    <message>
        <source>Runtime…</source>
        <translation>ランタイム…</translation>
    </message>
    <message>
        <source>Choose another ONNX Runtime, such as that of a Python environment</source>
        <translation>Python 環境のものなど、別の ONNX Runtime を選びます</translation>
    </message>
    <message>
        <source>Run the second on:</source>
        <translation>2 つ目の実行先:</translation>
    </message>
    <message>
        <source>Choose a Python environment, or a folder with ONNX Runtime</source>
        <translation>Python 環境、または ONNX Runtime のあるフォルダーを選択</translation>
    </message>
    <message>
        <source>No ONNX Runtime was found</source>
        <translation>ONNX Runtime が見つかりません</translation>
    </message>
    <message>
        <source>SQNR in dB</source>
        <translation>SQNR (dB)</translation>
    </message>
    <message>
        <source>Inputs…</source>
        <translation>入力…</translation>
    </message>
    <message>
        <source>The inputs are random. Real data gives more telling numbers.</source>
        <translation>入力はランダムです。実際のデータのほうが参考になる数値が得られます。</translation>
    </message>
</context>
<context>
    <name>graft::LessonPanel</name>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Choose a lesson in the Learn menu.</source>
        <translation>「レッスン」メニューからレッスンを選んでください。</translation>
    </message>
    <message>
        <source>%1  ·  %2 of %3</source>
        <translation>%1  ·  %2 / %3</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>できました。</translation>
    </message>
    <message>
        <source>Your turn:</source>
        <translation>やってみましょう:</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>お手本</translation>
    </message>
    <message>
        <source>Brings back the model with which this step begins</source>
        <translation>このステップの開始時のモデルに戻します</translation>
    </message>
    <message>
        <source>Does this step for you</source>
        <translation>このステップを代わりに行います</translation>
    </message>
    <message>
        <source>You have finished this lesson.</source>
        <translation>このレッスンは終了です。</translation>
    </message>
    <message>
        <source>Next: **%1**</source>
        <translation>次: **%1**</translation>
    </message>
    <message>
        <source>Hint:</source>
        <translation>ヒント:</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>次のレッスン</translation>
    </message>
</context>
<context>
    <name>graft::LessonRun</name>
    <message>
        <source>This lesson does not say how to do the step.</source>
        <translation>このレッスンにはステップの解き方がありません。</translation>
    </message>
    <message>
        <source>You have undone an earlier step. Redo it with Ctrl+Shift+Z, or press Start over.</source>
        <translation>前のステップを元に戻しています。Ctrl+Shift+Z で戻すか、「やり直す」を押してください。</translation>
    </message>
    <message>
        <source>You have made edits that are not part of this step. Press Start over.</source>
        <translation>このステップにない編集が行われています。「やり直す」を押してください。</translation>
    </message>
    <message>
        <source>“%1” is not part of this step. Undo it with Ctrl+Z, or press Start over.</source>
        <translation>「%1」はこのステップに含まれません。Ctrl+Z で元に戻すか、「やり直す」を押してください。</translation>
    </message>
</context>
<context>
    <name>graft::LiveCheck</name>
    <message>
        <source>Models with over %1 of weights run only when you press Run.</source>
        <translation>重みが %1 を超えるモデルは、手動でのみ実行されます。</translation>
    </message>
    <message>
        <source>Models with over %1 nodes first run when you press Run.</source>
        <translation>ノード数が %1 を超えるモデルは、初回は手動で実行する必要があります。</translation>
    </message>
    <message>
        <source>The last run took over %1 s, so the model now runs only when you press Run.</source>
        <translation>前回の実行が %1 秒を超えたため、手動実行に切り替えました。</translation>
    </message>
    <message>
        <source>The run was canceled.</source>
        <translation>実行はキャンセルされました。</translation>
    </message>
</context>
<context>
    <name>graft::LogWindow</name>
    <message>
        <source>Log</source>
        <translation>ログ</translation>
    </message>
    <message>
        <source>Nothing has been logged.</source>
        <translation>ログはまだありません。</translation>
    </message>
</context>
<context>
    <name>graft::LossDialog</name>
    <message>
        <source>Add loss</source>
        <translation>損失を追加</translation>
    </message>
    <message>
        <source>Give each sample a &amp;weight</source>
        <translation>サンプルごとに重みを付ける(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Keep the other outputs</source>
        <translation>他の出力を残す(&amp;K)</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>スケール</translation>
    </message>
    <message>
        <source>Loss function</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>&amp;Output:</source>
        <translation>出力(&amp;O):</translation>
    </message>
    <message>
        <source>A new output; the model has no loss yet</source>
        <translation>新しい出力 (モデルに損失はまだありません)</translation>
    </message>
    <message>
        <source>A new output</source>
        <translation>新しい出力</translation>
    </message>
    <message>
        <source>&amp;Label input:</source>
        <translation>ラベル入力(&amp;L):</translation>
    </message>
    <message>
        <source>Weight &amp;input:</source>
        <translation>重み入力(&amp;I):</translation>
    </message>
    <message>
        <source>Add &amp;to:</source>
        <translation>加算先(&amp;T):</translation>
    </message>
    <message>
        <source>Loss &amp;name:</source>
        <translation>損失の名前(&amp;N):</translation>
    </message>
    <message>
        <source>S&amp;cale:</source>
        <translation>スケール(&amp;C):</translation>
    </message>
    <message>
        <source>If this is off, only the loss and its output remain, and unused nodes are removed.</source>
        <translation>オフにすると損失と評価対象の出力だけが残り、不要になった部分は削除されます。</translation>
    </message>
    <message>
        <source>Uses the tensor behind the ZipMap: %1</source>
        <translation>ZipMap の元のテンソルを評価します: %1</translation>
    </message>
    <message>
        <source>Penalties</source>
        <translation>ペナルティ</translation>
    </message>
    <message>
        <source>Penalties (%1)</source>
        <translation>ペナルティ (%1)</translation>
    </message>
    <message>
        <source>The model has no output for a loss. Select a node or an edge first.</source>
        <translation>モデルに評価できる出力がありません。先にノードかエッジを選択してください。</translation>
    </message>
    <message>
        <source>The weight input needs a name.</source>
        <translation>重み入力には名前が必要です。</translation>
    </message>
    <message>
        <source>Edit the term</source>
        <translation>項の編集</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>適用</translation>
    </message>
    <message>
        <source>More</source>
        <translation>その他</translation>
    </message>
</context>
<context>
    <name>graft::LossOutlook</name>
    <message>
        <source>Loss</source>
        <translation>損失</translation>
    </message>
    <message>
        <source>On the present input: %1</source>
        <translation>現在の入力での値: %1</translation>
    </message>
    <message>
        <source>It does not run on the present input. %1</source>
        <translation>現在の入力では実行できません。%1</translation>
    </message>
</context>
<context>
    <name>graft::LossPanel</name>
    <message>
        <source>Add loss…</source>
        <translation>損失を追加…</translation>
    </message>
    <message>
        <source>Add penalty…</source>
        <translation>ペナルティを追加…</translation>
    </message>
    <message>
        <source>The model has no loss yet.</source>
        <translation>モデルにはまだ損失がありません。</translation>
    </message>
</context>
<context>
    <name>graft::MainWindow</name>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近使ったファイル(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>閉じる(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Mouse and keys</source>
        <translation>マウスとキー操作(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;About Graft</source>
        <translation>Graft について(&amp;A)</translation>
    </message>
    <message>
        <source>Se&amp;ttings…</source>
        <translation>設定(&amp;T)…</translation>
    </message>
    <message>
        <source>Find a co&amp;mmand…</source>
        <translation>コマンドを検索(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Reset the layout</source>
        <translation>レイアウトをリセット(&amp;R)</translation>
    </message>
    <message>
        <source>Go to the next panel</source>
        <translation>次のパネルへ移動</translation>
    </message>
    <message>
        <source>Go to the previous panel</source>
        <translation>前のパネルへ移動</translation>
    </message>
    <message>
        <source>Next tab</source>
        <translation>次のタブ</translation>
    </message>
    <message>
        <source>Previous tab</source>
        <translation>前のタブ</translation>
    </message>
    <message>
        <source>&amp;Open a lesson…</source>
        <translation>レッスンを開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <translation>レッスンを開く</translation>
    </message>
    <message>
        <source>Lessons (*.lesson.json)</source>
        <translation>レッスン (*.lesson.json)</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新規(&amp;N)</translation>
    </message>
    <message>
        <source>Add a &amp;node…</source>
        <translation>ノードを追加(&amp;N)…</translation>
    </message>
    <message>
        <source>The lesson was not opened</source>
        <translation>レッスンを開けませんでした</translation>
    </message>
    <message>
        <source>Open a model</source>
        <translation>モデルを開く</translation>
    </message>
    <message>
        <source>ONNX models (%1)</source>
        <translation>ONNX モデル (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
    <message>
        <source>The file was not opened</source>
        <translation>ファイルを開けませんでした</translation>
    </message>
    <message>
        <source>%1%2 – Graft</source>
        <translation>%1%2 – Graft</translation>
    </message>
    <message>
        <source>Graft</source>
        <translation>Graft</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>元に戻す(&amp;U) %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>やり直し(&amp;R) %1</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>再読み込み(&amp;L)</translation>
    </message>
    <message>
        <source>Unsaved edits</source>
        <translation>未保存の編集</translation>
    </message>
    <message>
        <source>Reloading %1 discards your unsaved edits.</source>
        <translation>%1 を再読み込みすると、未保存の編集は失われます。</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>再読み込み</translation>
    </message>
    <message>
        <source>%1 will be closed when the work in progress has finished.</source>
        <translation>実行中の処理が終わると %1 を閉じます。</translation>
    </message>
    <message>
        <source>Ma&amp;nual</source>
        <translation>マニュアル(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Tutorial</source>
        <translation>チュートリアル(&amp;T)</translation>
    </message>
    <message>
        <source>Show the &amp;log</source>
        <translation>ログを表示(&amp;L)</translation>
    </message>
    <message>
        <source>Open a model first, and then drop its inputs on it.</source>
        <translation>先にモデルを開いてから、入力をドロップしてください。</translation>
    </message>
    <message>
        <source>&amp;Playground</source>
        <translation>プレイグラウンド(&amp;P)</translation>
    </message>
    <message>
        <source>Presentation mode</source>
        <translation>プレゼンテーションモード</translation>
    </message>
</context>
<context>
    <name>graft::ManualView</name>
    <message>
        <source>This page is not part of the manual.</source>
        <translation>このページはマニュアルにありません。</translation>
    </message>
</context>
<context>
    <name>graft::ManualWindow</name>
    <message>
        <source>Graft manual</source>
        <translation>Graft マニュアル</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>ページ</translation>
    </message>
    <message>
        <source>This link leads outside the manual, so Graft does not open it: %1</source>
        <translation>このリンクはマニュアルの外を指すため開きません: %1</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>進む</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>前の一致</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>次の一致</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>このページ内を検索</translation>
    </message>
    <message>
        <source>How-to guides</source>
        <translation>ハウツー</translation>
    </message>
    <message>
        <source>This page does not contain &apos;%1&apos;.</source>
        <translation>このページに &apos;%1&apos; はありません。</translation>
    </message>
</context>
<context>
    <name>graft::MergeDialog</name>
    <message>
        <source>Connections to its inputs</source>
        <translation>各入力の接続元</translation>
    </message>
    <message>
        <source>A new input</source>
        <translation>新しい入力</translation>
    </message>
</context>
<context>
    <name>graft::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>ミニマップ</translation>
    </message>
</context>
<context>
    <name>graft::NodeOverlays</name>
    <message>
        <source>The nodes could not be measured: %1</source>
        <translation>何も計測できませんでした: %1</translation>
    </message>
    <message>
        <source>Measuring every node…</source>
        <translation>全ノードを計測中…</translation>
    </message>
    <message>
        <source>To search for NaN, the model must load and have its inputs.</source>
        <translation>検索には、読み込み可能なモデルとその入力が必要です。</translation>
    </message>
    <message>
        <source>No value before the failure has NaN or infinity.</source>
        <translation>失敗箇所より前に、NaN や無限大を含む値はありません。</translation>
    </message>
    <message>
        <source>No value has NaN or infinity.</source>
        <translation>NaN や無限大を含む値はありません。</translation>
    </message>
    <message>
        <source>The search failed: %1</source>
        <translation>検索に失敗しました: %1</translation>
    </message>
    <message>
        <source>Looking for NaN and infinity…</source>
        <translation>NaN と無限大を検索中…</translation>
    </message>
</context>
<context>
    <name>graft::NumberField</name>
    <message>
        <source>%1: &apos;%2&apos; is not a number.</source>
        <translation>%1: &apos;%2&apos; は数値ではありません。</translation>
    </message>
</context>
<context>
    <name>graft::OperatorPanel</name>
    <message>
        <source>Operator documentation</source>
        <translation>演算子のドキュメント</translation>
    </message>
    <message>
        <source>Select a node to read about its operator.</source>
        <translation>ノードを選択すると、その演算子の説明が表示されます。</translation>
    </message>
    <message>
        <source>ONNX has no documentation for this operator.</source>
        <translation>ONNX にこの演算子のドキュメントはありません。</translation>
    </message>
</context>
<context>
    <name>graft::OperatorTimePlot</name>
    <message>
        <source>Time by operator</source>
        <translation>演算子別の時間</translation>
    </message>
    <message>
        <source>Milliseconds, by operator</source>
        <translation>演算子別の時間 (ミリ秒)</translation>
    </message>
    <message>
        <source>all others</source>
        <translation>その他</translation>
    </message>
</context>
<context>
    <name>graft::OptionsForm</name>
    <message>
        <source>%1:</source>
        <translation>%1:</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>はい</translation>
    </message>
    <message>
        <source>No</source>
        <translation>いいえ</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上へ移動</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下へ移動</translation>
    </message>
    <message>
        <source>Tensors (*.npy *.npz *.pb *.csv *.tsv *.txt)</source>
        <translation>テンソル (*.npy *.npz *.pb *.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>ONNX models (%1)</source>
        <translation>ONNX モデル (%1)</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>ファイルの選択</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Fill in &apos;%1&apos;.</source>
        <translation>&apos;%1&apos; を入力してください。</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>既定</translation>
    </message>
</context>
<context>
    <name>graft::OriginPanel</name>
    <message>
        <source>Back to the previous number</source>
        <translation>前の数値に戻る</translation>
    </message>
    <message>
        <source>The value around this number. Click to choose another.</source>
        <translation>この数値の周辺の値です。クリックして別の数値を選べます。</translation>
    </message>
    <message>
        <source>The receptive field</source>
        <translation>受容野</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>項</translation>
    </message>
    <message>
        <source>Position on axis %1</source>
        <translation>軸 %1 上の位置</translation>
    </message>
    <message>
        <source>Click a number to follow it back.</source>
        <translation>数値をクリックすると、さかのぼれます。</translation>
    </message>
    <message>
        <source>The %1 largest terms.</source>
        <translation>大きい順に %1 項。</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Where did this number come from?</source>
        <translation>この数値はどこから？</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>実行中…</translation>
    </message>
    <message>
        <source>Click an edge or a node.</source>
        <translation>エッジかノードをクリックしてください。</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1:</translation>
    </message>
</context>
<context>
    <name>graft::OriginWatch</name>
    <message>
        <source>Run the model first.</source>
        <translation>先にモデルを実行してください。</translation>
    </message>
</context>
<context>
    <name>graft::OutcomeTable</name>
    <message>
        <source>Accuracy</source>
        <translation>正解率</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>損失</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>後</translation>
    </message>
</context>
<context>
    <name>graft::OutcomeView</name>
    <message>
        <source>Previous sample</source>
        <translation>前のサンプル</translation>
    </message>
    <message>
        <source>Next sample</source>
        <translation>次のサンプル</translation>
    </message>
    <message>
        <source>Put this sample away</source>
        <translation>このサンプルを外す</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>View</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Show as…</source>
        <translation>表示形式…</translation>
    </message>
    <message>
        <source>Row %1 of %2</source>
        <translation>%2 行中 %1 行目</translation>
    </message>
    <message>
        <source>%1 of %2: %3</source>
        <translation>%1 / %2: %3</translation>
    </message>
</context>
<context>
    <name>graft::OutlineModel</name>
    <message>
        <source>Trainable</source>
        <translation>学習対象</translation>
    </message>
    <message>
        <source>Not trainable</source>
        <translation>学習対象外</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>Initializers</source>
        <translation>初期化子</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>ノード</translation>
    </message>
</context>
<context>
    <name>graft::OutlinePanel</name>
    <message>
        <source>Outline</source>
        <translation>アウトライン</translation>
    </message>
</context>
<context>
    <name>graft::PalettePanel</name>
    <message>
        <source>Operator, or domain.Operator</source>
        <translation>演算子、またはドメイン.演算子</translation>
    </message>
    <message>
        <source>Operators</source>
        <translation>演算子</translation>
    </message>
    <message>
        <source>Double-click to add, or drag onto an edge.</source>
        <translation>ダブルクリックで追加するか、エッジ上にドラッグします。</translation>
    </message>
    <message>
        <source>A function of this model.</source>
        <translation>このモデルの関数です。</translation>
    </message>
    <message>
        <source>An operator of a custom domain.</source>
        <translation>カスタムドメインの演算子です。</translation>
    </message>
</context>
<context>
    <name>graft::PassDialog</name>
    <message>
        <source>Apply</source>
        <translation>適用</translation>
    </message>
</context>
<context>
    <name>graft::PassList</name>
    <message>
        <source>Search the rewrites</source>
        <translation>書き換えを検索</translation>
    </message>
    <message>
        <source>Rewrites</source>
        <translation>書き換え</translation>
    </message>
    <message>
        <source>The number of places that it would change</source>
        <translation>変更される箇所</translation>
    </message>
</context>
<context>
    <name>graft::PatchView</name>
    <message>
        <source>Patch times kernel</source>
        <translation>パッチ × カーネル</translation>
    </message>
    <message>
        <source>Patch of channel %1</source>
        <translation>チャネル %1 のパッチ</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>カーネル</translation>
    </message>
</context>
<context>
    <name>graft::PathField</name>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>フォルダー…</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>ファイル…</translation>
    </message>
</context>
<context>
    <name>graft::PenaltyDialog</name>
    <message>
        <source>Add penalty</source>
        <translation>ペナルティを追加</translation>
    </message>
    <message>
        <source>Add &amp;to:</source>
        <translation>加算先(&amp;T):</translation>
    </message>
    <message>
        <source>Add loss…</source>
        <translation>損失を追加…</translation>
    </message>
    <message>
        <source>A penalty is added to a loss, and this model has none yet. Add both in one step.</source>
        <translation>ペナルティは損失に加えるものですが、このモデルにはまだ損失がありません。両方をまとめて追加してください。</translation>
    </message>
    <message>
        <source>loss + α Σ |&lt;i&gt;w&lt;/i&gt;| + β Σ &lt;i&gt;w&lt;/i&gt;&lt;sup&gt;2&lt;/sup&gt;, &amp;nbsp;for each selected tensor &lt;i&gt;w&lt;/i&gt;</source>
        <translation>損失 + α Σ |&lt;i&gt;w&lt;/i&gt;| + β Σ &lt;i&gt;w&lt;/i&gt;&lt;sup&gt;2&lt;/sup&gt;、&amp;nbsp;&lt;i&gt;w&lt;/i&gt; はチェックした各テンソル</translation>
    </message>
    <message>
        <source>There is no loss to add a penalty to.</source>
        <translation>ペナルティを加える損失がありません。</translation>
    </message>
    <message>
        <source>Select at least one tensor.</source>
        <translation>テンソルを 1 つ以上チェックしてください。</translation>
    </message>
    <message>
        <source>Edit the term</source>
        <translation>項の編集</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>適用</translation>
    </message>
    <message>
        <source>L1 and L2</source>
        <translation>L1 と L2</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>式</translation>
    </message>
    <message>
        <source>w stands for &apos;%1&apos;.</source>
        <translation>w は「%1」を表します。</translation>
    </message>
    <message>
        <source>Click a weight or an edge of the graph to insert its name. The elements of the result are summed.</source>
        <translation>グラフの重みかエッジをクリックすると名前を挿入します。結果の要素は合計されます。</translation>
    </message>
    <message>
        <source>Type a formula.</source>
        <translation>式を入力してください。</translation>
    </message>
</context>
<context>
    <name>graft::PenaltyModel</name>
    <message>
        <source>Tensor</source>
        <translation>テンソル</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>L1 (α)</source>
        <translation>L1 (α)</translation>
    </message>
    <message>
        <source>L2 (β)</source>
        <translation>L2 (β)</translation>
    </message>
    <message>
        <source>&apos;%1&apos; was ignored: a coefficient must be a number of 0 or more.</source>
        <translation>係数は 0 以上の数値である必要があるため、&apos;%1&apos; は設定されませんでした。</translation>
    </message>
</context>
<context>
    <name>graft::PenaltyTable</name>
    <message>
        <source>Filter by name</source>
        <translation>名前で絞り込み</translation>
    </message>
    <message>
        <source>Lift weights</source>
        <translation>重みを取り出す</translation>
    </message>
    <message>
        <source>Applies the pass lift-ml-ops, as a step of its own.</source>
        <translation>パス lift-ml-ops を独立したステップとして適用します。</translation>
    </message>
    <message>
        <source>This model stores its weights in attributes, so a penalty cannot use them yet.</source>
        <translation>このモデルは重みを属性に保持しているため、ペナルティをかけられません。</translation>
    </message>
    <message>
        <source>Penalties</source>
        <translation>ペナルティ</translation>
    </message>
    <message>
        <source>All trainable</source>
        <translation>全学習対象</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Set all:</source>
        <translation>一括設定:</translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; is not a valid coefficient.</source>
        <translation>%1: &apos;%2&apos; は係数として使えません。</translation>
    </message>
</context>
<context>
    <name>graft::PlaneView</name>
    <message>
        <source>Points and decision boundary</source>
        <translation>点と決定境界</translation>
    </message>
    <message>
        <source>Click for a blue point, and right-click for an orange one.</source>
        <translation>クリックで青い点、右クリックでオレンジの点を置きます。</translation>
    </message>
</context>
<context>
    <name>graft::Playground</name>
    <message>
        <source>Click in some points of both colors first.</source>
        <translation>先に両方の色の点をいくつか置いてください。</translation>
    </message>
</context>
<context>
    <name>graft::PlaygroundPanel</name>
    <message>
        <source>Train</source>
        <translation>学習</translation>
    </message>
    <message>
        <source>New weights</source>
        <translation>重みを初期化</translation>
    </message>
    <message>
        <source>Add a layer</source>
        <translation>層を追加</translation>
    </message>
    <message>
        <source>Remove the last layer</source>
        <translation>最後の層を削除</translation>
    </message>
    <message>
        <source>Training curves</source>
        <translation>学習曲線</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>ノイズ</translation>
    </message>
    <message>
        <source>Blobs</source>
        <translation>かたまり</translation>
    </message>
    <message>
        <source>Moons</source>
        <translation>三日月</translation>
    </message>
    <message>
        <source>Circles</source>
        <translation>同心円</translation>
    </message>
    <message>
        <source>Spiral</source>
        <translation>渦巻き</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>自分で置く</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1:</translation>
    </message>
    <message>
        <source>Neurons in layer %1</source>
        <translation>第 %1 層のニューロン数</translation>
    </message>
    <message>
        <source>Activation</source>
        <translation>活性化関数</translation>
    </message>
    <message>
        <source>Penalty</source>
        <translation>ペナルティ</translation>
    </message>
    <message>
        <source>Coefficient</source>
        <translation>係数</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>層</translation>
    </message>
    <message>
        <source>Press Train.</source>
        <translation>「学習」を押してください。</translation>
    </message>
    <message>
        <source>Epoch %1: right on %2 % of the training points, and on %3 % of the hollow ones.</source>
        <translation>エポック %1: 学習用の点の %2 %、白抜きの点の %3 % で正解。</translation>
    </message>
    <message>
        <source>Epoch %1: right on %2 % of the points.</source>
        <translation>エポック %1: 点の %2 % で正解。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
</context>
<context>
    <name>graft::ProblemList</name>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>%1, at %2</source>
        <translation>%1 (場所: %2)</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>ほか %1 件</translation>
    </message>
</context>
<context>
    <name>graft::QuantizeDialog</name>
    <message>
        <source>Quantize</source>
        <translation>量子化</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>データ</translation>
    </message>
    <message>
        <source>Static, for convolutions</source>
        <translation>静的 (畳み込み向け)</translation>
    </message>
    <message>
        <source>Dynamic, for transformers</source>
        <translation>動的 (Transformer 向け)</translation>
    </message>
    <message>
        <source>dB</source>
        <translation>dB</translation>
    </message>
    <message>
        <source>A layer whose own SQNR is lower stays in float</source>
        <translation>固有の SQNR がこれより低い層は浮動小数点のままです</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>層</translation>
    </message>
    <message>
        <source>&amp;Mode:</source>
        <translation>モード(&amp;M):</translation>
    </message>
    <message>
        <source>Stay in &amp;float below:</source>
        <translation>浮動小数点に残す境界(&amp;F):</translation>
    </message>
    <message>
        <source>The layers that lose most come first. To leave one in float, clear its box or click it on the graph.</source>
        <translation>損失の大きい層から並んでいます。浮動小数点のまま残すには、チェックを外すか、グラフ上でクリックします。</translation>
    </message>
    <message>
        <source>It is below the limit, and so stays in float.</source>
        <translation>境界を下回るため、浮動小数点のままです。</translation>
    </message>
    <message>
        <source>Data: real samples, as a file or a folder</source>
        <translation>データ: 実際のサンプルのファイルかフォルダー</translation>
    </message>
    <message>
        <source>Choose data to see how much each layer loses.</source>
        <translation>データを選ぶと、各層の損失が分かります。</translation>
    </message>
</context>
<context>
    <name>graft::RecoveryDialog</name>
    <message>
        <source>Unsaved edits</source>
        <translation>未保存の編集</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Edits</source>
        <translation>編集</translation>
    </message>
    <message>
        <source>Last edit</source>
        <translation>最終編集</translation>
    </message>
    <message>
        <source>Unreadable recovery log</source>
        <translation>読み込めないログ</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>復元</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>破棄…</translation>
    </message>
    <message>
        <source>Ask next time</source>
        <translation>次回確認</translation>
    </message>
    <message>
        <source>Graft closed before these models were saved. You can restore them with their history. Their files do not change until you save.</source>
        <translation>以下を保存する前に Graft が終了しました。履歴ごと復元できます。保存するまで元のファイルは変更されません。</translation>
    </message>
    <message>
        <source>The unsaved edits of the selected models will be deleted permanently.</source>
        <translation>チェックしたモデルの編集内容は完全に失われます。</translation>
    </message>
    <message>
        <source>Discard them</source>
        <translation>破棄</translation>
    </message>
</context>
<context>
    <name>graft::ResultsView</name>
    <message>
        <source>Results</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>From %1.</source>
        <translation>取得元は %1 です。</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>選択中</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>ピン留め</translation>
    </message>
    <message>
        <source>Generated: %1.</source>
        <translation>生成: %1。</translation>
    </message>
    <message>
        <source>Made-up inputs</source>
        <translation>仮の入力</translation>
    </message>
    <message>
        <source>Inputs derived from the others</source>
        <translation>他の入力から導いた入力</translation>
    </message>
</context>
<context>
    <name>graft::RewriteDialog</name>
    <message>
        <source>Rewrite</source>
        <translation>書き換え</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>適用</translation>
    </message>
    <message>
        <source>Add to the chain</source>
        <translation>チェーンに追加</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Only the selection</source>
        <translation>選択範囲のみ</translation>
    </message>
    <message numerus="yes">
        <source>Only the %n selected node(s)</source>
        <translation>
            <numerusform>選択した %n 個のノードのみ</numerusform>
        </translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>チェーン</translation>
    </message>
    <message>
        <source>Keeps this rewrite, and applies the next one that you choose after it</source>
        <translation>この書き換えを保持し、次に選ぶ書き換えをその後に続けます</translation>
    </message>
</context>
<context>
    <name>graft::RunPanel</name>
    <message>
        <source>Run with new random inputs</source>
        <translation>別の入力で実行</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>実行</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Inputs…</source>
        <translation>入力…</translation>
    </message>
    <message>
        <source>NaN</source>
        <translation>NaN</translation>
    </message>
    <message>
        <source>Find the first NaN or infinity</source>
        <translation>最初の NaN または無限大を検索</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>オーバーレイ</translation>
    </message>
    <message>
        <source>No overlay</source>
        <translation>オーバーレイなし</translation>
    </message>
    <message>
        <source>Value range</source>
        <translation>値の範囲</translation>
    </message>
    <message>
        <source>Share of zeros</source>
        <translation>ゼロの割合</translation>
    </message>
    <message>
        <source>Time per node</source>
        <translation>ノード別の時間</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>実行中…</translation>
    </message>
    <message>
        <source>Waiting to run…</source>
        <translation>実行待ち…</translation>
    </message>
    <message>
        <source>The model did not run.</source>
        <translation>モデルを実行できませんでした。</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n 個のファイル</numerusform>
        </translation>
    </message>
    <message>
        <source>inputs from seed %1</source>
        <translation>シード %1 の入力</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>チェック中…</translation>
    </message>
    <message>
        <source>Runs, but is not standard ONNX</source>
        <translation>実行できますが、標準の ONNX ではありません</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>%1 of the %2 samples of %3</source>
        <translation>%3 の %2 サンプル中 %1 個</translation>
    </message>
    <message>
        <source>Backpropagation</source>
        <translation>誤差逆伝播</translation>
    </message>
    <message>
        <source>Ran in %1 with the optimizer off, on %2.</source>
        <translation>%2 で、最適化なしで %1 で実行しました。</translation>
    </message>
</context>
<context>
    <name>graft::SampleEntry</name>
    <message>
        <source>Choose a file</source>
        <translation>ファイルの選択</translation>
    </message>
    <message>
        <source>Text for the model</source>
        <translation>モデルに渡すテキスト</translation>
    </message>
    <message>
        <source>Type a text for the model…</source>
        <translation>モデルに渡すテキストを入力…</translation>
    </message>
    <message>
        <source>Shift+Enter starts a new line. Put || between the two texts of a pair.</source>
        <translation>Shift+Enter で改行します。ペアの 2 つのテキストは || で区切ります。</translation>
    </message>
    <message>
        <source>Drop a picture, or choose one…</source>
        <translation>画像をドロップまたは選択…</translation>
    </message>
    <message>
        <source>Drop a sound, or choose one…</source>
        <translation>音声をドロップまたは選択…</translation>
    </message>
    <message>
        <source>To type text, choose a tokenizer…</source>
        <translation>テキスト用のトークナイザーを選択…</translation>
    </message>
    <message>
        <source>Choose a tokenizer</source>
        <translation>トークナイザーを選択</translation>
    </message>
    <message>
        <source>Tokenizers (*.json)</source>
        <translation>トークナイザー (*.json)</translation>
    </message>
    <message>
        <source>Images (%1)</source>
        <translation>画像 (%1)</translation>
    </message>
    <message>
        <source>Sounds (%1)</source>
        <translation>音声 (%1)</translation>
    </message>
</context>
<context>
    <name>graft::ScoreForm</name>
    <message>
        <source>L1 weight</source>
        <translation>L1 の重み</translation>
    </message>
    <message>
        <source>L2 weight</source>
        <translation>L2 の重み</translation>
    </message>
    <message>
        <source>Delta</source>
        <translation>デルタ</translation>
    </message>
    <message>
        <source>Epsilon</source>
        <translation>イプシロン</translation>
    </message>
    <message>
        <source>Sum over the samples</source>
        <translation>全サンプルの合計</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>None: one loss for each sample</source>
        <translation>なし: サンプルごとの損失</translation>
    </message>
    <message>
        <source>Loss &amp;function:</source>
        <translation>スコア(&amp;S):</translation>
    </message>
    <message>
        <source>&amp;Reduction:</source>
        <translation>リダクション(&amp;R):</translation>
    </message>
    <message>
        <source>Class a&amp;xis:</source>
        <translation>クラス軸(&amp;X):</translation>
    </message>
    <message>
        <source>%1 (suggested)</source>
        <translation>%1 (推奨)</translation>
    </message>
    <message>
        <source>y is the output. Change the formula to make it your own, and click the graph to insert a value.</source>
        <translation>y は出力です。式は自由に変更でき、グラフをクリックすると値を挿入できます。</translation>
    </message>
    <message>
        <source>La&amp;bel:</source>
        <translation>ラベル(&amp;B):</translation>
    </message>
    <message>
        <source>Gamma</source>
        <translation>ガンマ</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>Label smoothing</source>
        <translation>ラベル平滑化</translation>
    </message>
    <message>
        <source>Class weights</source>
        <translation>クラスの重み</translation>
    </message>
    <message>
        <source>All 1</source>
        <translation>すべて 1</translation>
    </message>
    <message>
        <source>Weight of a yes</source>
        <translation>正例の重み</translation>
    </message>
    <message>
        <source>Ignored label</source>
        <translation>無視するラベル</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1:</translation>
    </message>
</context>
<context>
    <name>graft::SearchBox</name>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Name, operator, shape…</source>
        <translation>名前、演算子、形状…</translation>
    </message>
    <message>
        <source>Finds names, operators, shapes (8x64) and attributes (axis=1). Enter goes to the next match.</source>
        <translation>名前、演算子、形状 (8x64)、属性 (axis=1) を検索します。Enter で次の一致へ移動します。</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>一致なし</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>すべて選択</translation>
    </message>
</context>
<context>
    <name>graft::ShapeEditor</name>
    <message>
        <source>Dimension</source>
        <translation>次元</translation>
    </message>
    <message>
        <source>Remove the last dimension</source>
        <translation>最後の次元を削除</translation>
    </message>
    <message>
        <source>Add a dimension</source>
        <translation>次元を追加</translation>
    </message>
</context>
<context>
    <name>graft::SliceBar</name>
    <message>
        <source>Rows:</source>
        <translation>行:</translation>
    </message>
    <message>
        <source>Columns:</source>
        <translation>列:</translation>
    </message>
    <message>
        <source>axis %1 (%2)</source>
        <translation>軸 %1 (%2)</translation>
    </message>
    <message>
        <source>axis %1: </source>
        <translation>軸 %1: </translation>
    </message>
</context>
<context>
    <name>graft::SoundView</name>
    <message>
        <source>Play</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>The sound was not played</source>
        <translation>音声は再生されませんでした</translation>
    </message>
    <message>
        <source>No audio output can be used. You can still save the sound.</source>
        <translation>使用できる音声出力がありません。音声の保存はできます。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Save the sound</source>
        <translation>音声を保存</translation>
    </message>
    <message>
        <source>WAV files (*.wav)</source>
        <translation>WAV ファイル (*.wav)</translation>
    </message>
    <message>
        <source>The sound was not saved</source>
        <translation>音声は保存されませんでした</translation>
    </message>
</context>
<context>
    <name>graft::SourceForm</name>
    <message>
        <source>Keep the aspect ratio, and crop</source>
        <translation>縦横比を保って切り抜く</translation>
    </message>
    <message>
        <source>Automatic: from the data file, or generated</source>
        <translation>自動: 全入力用のファイル、または有効な乱数</translation>
    </message>
    <message>
        <source>Normal distribution</source>
        <translation>正規分布</translation>
    </message>
    <message>
        <source>Uniform distribution</source>
        <translation>一様分布</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>定数</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>連番</translation>
    </message>
    <message>
        <source>Typed values</source>
        <translation>値を直接入力</translation>
    </message>
    <message>
        <source>From the input&apos;s shape</source>
        <translation>入力の形状から判断</translation>
    </message>
    <message>
        <source>NCHW: channels first</source>
        <translation>NCHW: チャネルが先</translation>
    </message>
    <message>
        <source>NHWC: channels last</source>
        <translation>NHWC: チャネルが最後</translation>
    </message>
    <message>
        <source>1, 2, 3  or  [[1, 2], [3, 4]]</source>
        <translation>1, 2, 3  または  [[1, 2], [3, 4]]</translation>
    </message>
    <message>
        <source>The input&apos;s name</source>
        <translation>入力の名前</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>ソース</translation>
    </message>
    <message>
        <source>First number</source>
        <translation>1 つ目の数値</translation>
    </message>
    <message>
        <source>Second number</source>
        <translation>2 つ目の数値</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Array</source>
        <translation>配列</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>レイアウト</translation>
    </message>
    <message>
        <source>Channel order</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Resizing</source>
        <translation>リサイズ</translation>
    </message>
    <message>
        <source>Multiply by</source>
        <translation>掛ける値</translation>
    </message>
    <message>
        <source>Then subtract</source>
        <translation>次に引く値</translation>
    </message>
    <message>
        <source>Then divide by</source>
        <translation>次に割る値</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1:</translation>
    </message>
    <message>
        <source>Choose a file, or several images</source>
        <translation>ファイルまたは複数の画像を選択</translation>
    </message>
    <message>
        <source>Choose the input&apos;s values</source>
        <translation>入力の値の選択</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Standard deviation</source>
        <translation>標準偏差</translation>
    </message>
    <message>
        <source>From</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>Up to</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>of a range</comment>
        <translation>開始値</translation>
    </message>
    <message>
        <source>Step</source>
        <comment>of a range</comment>
        <translation>増分</translation>
    </message>
    <message>
        <source>Array, table, images or sounds</source>
        <translation>配列、表、画像、音声</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Automatic, or one for each channel</source>
        <translation>自動、またはチャンネルごとに 1 つ</translation>
    </message>
    <message>
        <source>Arrays, tables, images and sounds (%1)</source>
        <translation>配列、表、画像、音声 (%1)</translation>
    </message>
</context>
<context>
    <name>graft::StepDialog</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Apply anyway</source>
        <translation>このまま適用</translation>
    </message>
    <message>
        <source>Applies the rewrite even though it changes the model&apos;s results</source>
        <translation>モデルの結果が変わっても適用します</translation>
    </message>
</context>
<context>
    <name>graft::StepPanel</name>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>進む</translation>
    </message>
    <message>
        <source>%1 of %2:  %3  %4</source>
        <translation>%1 / %2:  %3  %4</translation>
    </message>
    <message>
        <source>In %1:  %2</source>
        <translation>入力 %1:  %2</translation>
    </message>
    <message>
        <source>Out:  %1</source>
        <translation>出力:  %1</translation>
    </message>
    <message>
        <source>Press Forward, or click a node.</source>
        <translation>「進む」を押すか、ノードをクリックしてください。</translation>
    </message>
</context>
<context>
    <name>graft::StepPreview</name>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>On the graph</source>
        <translation>グラフ表示</translation>
    </message>
    <message>
        <source>As a list</source>
        <translation>一覧表示</translation>
    </message>
    <message>
        <source>Preparing the preview…</source>
        <translation>計算中…</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>ほか %1 件</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>Initializer</source>
        <translation>初期化子</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>Preparing the preview… %1 %</source>
        <translation>プレビューを準備中… %1 %</translation>
    </message>
</context>
<context>
    <name>graft::SummaryDialog</name>
    <message>
        <source>Block</source>
        <translation>ブロック</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>演算子</translation>
    </message>
    <message>
        <source>Summary of %1</source>
        <translation>%1 の概要</translation>
    </message>
    <message>
        <source>By block</source>
        <translation>ブロック別</translation>
    </message>
    <message>
        <source>By operator</source>
        <translation>演算子別</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全体</translation>
    </message>
    <message>
        <source>the rest</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>Multiply-adds are counted for convolutions, matrix products, attention and recurrent layers, in one run.</source>
        <translation>積和演算は、1 回の実行での畳み込み、行列積、アテンション、再帰層について数えます。</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>集計中…</translation>
    </message>
    <message>
        <source>Peak activations: %1</source>
        <translation>活性化のピーク: %1</translation>
    </message>
    <message>
        <source>KV cache: %1</source>
        <translation>KV キャッシュ: %1</translation>
    </message>
</context>
<context>
    <name>graft::TensorBrowser</name>
    <message>
        <source>axis 0</source>
        <translation>軸 0</translation>
    </message>
    <message>
        <source>axis 1</source>
        <translation>軸 1</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>ヒストグラム</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>ヒートマップ</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>カーネル</translation>
    </message>
    <message>
        <source>Computing the statistics… %1 %</source>
        <translation>統計を計算中… %1 %</translation>
    </message>
    <message>
        <source>Elements</source>
        <translation>要素</translation>
    </message>
    <message>
        <source>Elements: %1</source>
        <translation>要素数: %1</translation>
    </message>
    <message>
        <source>Magnitudes from %1 to %2</source>
        <translation>絶対値 %1 ～ %2</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>%1 ～ %2</translation>
    </message>
    <message>
        <source>Mean: %1</source>
        <translation>平均: %1</translation>
    </message>
    <message>
        <source>Standard deviation: %1</source>
        <translation>標準偏差: %1</translation>
    </message>
    <message>
        <source>Zeros: %1</source>
        <translation>ゼロ: %1</translation>
    </message>
    <message>
        <source>NaN: %1</source>
        <translation>NaN: %1</translation>
    </message>
    <message>
        <source>Infinite: %1</source>
        <translation>無限大: %1</translation>
    </message>
</context>
<context>
    <name>graft::TensorWindow</name>
    <message>
        <source>As &amp;real numbers</source>
        <translation>実数で表示(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Fill…</source>
        <translation>値で埋める(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>インポート(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>エクスポート(&amp;E)…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>sparse</source>
        <translation>スパース</translation>
    </message>
    <message>
        <source>%1, quantized with %2</source>
        <translation>%1、量子化: %2</translation>
    </message>
</context>
<context>
    <name>graft::TermRow</name>
    <message>
        <source>Factor</source>
        <translation>係数</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>編集…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>%1 % of the gradient</source>
        <translation>勾配の %1 %</translation>
    </message>
</context>
<context>
    <name>graft::TextDialog</name>
    <message>
        <source>ONNX text</source>
        <translation>ONNX テキスト</translation>
    </message>
    <message>
        <source>Preparing the preview…</source>
        <translation>計算中…</translation>
    </message>
    <message>
        <source>Tensors of more than 64 elements are shown without their values.</source>
        <translation>要素数が 64 を超えるテンソルは、値を省略して表示します。</translation>
    </message>
</context>
<context>
    <name>graft::Tr</name>
    <message>
        <source>Warning: the result was written, but it is not valid: %1</source>
        <translation>警告: 結果を書き出しましたが、有効なモデルではありません: %1</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 を書き出しました。</translation>
    </message>
    <message>
        <source>Applies a recipe&apos;s steps in order. If a step fails, nothing is written.</source>
        <translation>レシピのステップを順に適用し、すべて成功した場合のみ書き出します。</translation>
    </message>
    <message>
        <source>A JSON file of steps.</source>
        <translation>ステップを記述した JSON ファイルです。</translation>
    </message>
    <message>
        <source>The model to write. It may be MODEL itself.</source>
        <translation>書き出すモデルです。MODEL 自体も指定できます。</translation>
    </message>
    <message>
        <source>Does not run the model before and after each rewrite.</source>
        <translation>各書き換えの前後でモデルを実行しません。</translation>
    </message>
    <message>
        <source>Writes the weights to a data file beside OUT.</source>
        <translation>重みを OUT と同じ場所のデータファイルに書き出します。</translation>
    </message>
    <message>
        <source>error</source>
        <translation>エラー</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>%1 The pass %2 fixes this.</source>
        <translation>%1 パス %2 で修正できます。</translation>
    </message>
    <message>
        <source>Lists every problem of a model, each with its node or value.</source>
        <translation>モデルのすべての問題を、該当するノードや値とともに一覧表示します。</translation>
    </message>
    <message>
        <source>Skips loading the model in ONNX Runtime, which reads all weights.</source>
        <translation>ONNX Runtime での読み込みテスト (すべての重みを読みます) を省略します。</translation>
    </message>
    <message>
        <source>Name the file to write with -o.</source>
        <translation>書き出すファイルを -o で指定してください。</translation>
    </message>
    <message>
        <source>Cannot write %1: it is a folder.</source>
        <translation>%1 に書き込めません: フォルダーです。</translation>
    </message>
    <message>
        <source>Cannot write %1: the folder %2 does not exist.</source>
        <translation>%1 に書き込めません: フォルダー %2 が存在しません。</translation>
    </message>
    <message>
        <source>An ONNX model.</source>
        <translation>ONNX モデルです。</translation>
    </message>
    <message>
        <source>Reads data files outside the model&apos;s folder. Only for models that you trust.</source>
        <translation>モデルのフォルダー外のデータファイルも読み込みます。信頼できるモデルにのみ使用してください。</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>The outputs were not compared. %1</source>
        <translation>出力は比較されませんでした。%1</translation>
    </message>
    <message>
        <source>Outputs, on the same inputs</source>
        <translation>同じ入力に対する出力</translation>
    </message>
    <message>
        <source>Lists what differs between two models in structure and in weights, and how far their outputs differ.</source>
        <translation>2 つのモデルの構造と重みの違い、および出力の差を一覧表示します。</translation>
    </message>
    <message>
        <source>The older model.</source>
        <translation>古いほうのモデルです。</translation>
    </message>
    <message>
        <source>The newer model.</source>
        <translation>新しいほうのモデルです。</translation>
    </message>
    <message>
        <source>Does not run the models.</source>
        <translation>モデルを実行しません。</translation>
    </message>
    <message>
        <source>Usage: %1 [options]</source>
        <translation>使い方: %1 [オプション]</translation>
    </message>
    <message>
        <source>%1 is missing. %2</source>
        <translation>%1 が指定されていません。%2</translation>
    </message>
    <message>
        <source>Unexpected argument &apos;%1&apos;. %2</source>
        <translation>引数 &apos;%1&apos; は余分です。%2</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>メモリが不足しています。</translation>
    </message>
    <message>
        <source>Prints the result as one JSON object.</source>
        <translation>結果を 1 つの JSON オブジェクトとして出力します。</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>このヘルプを表示します。</translation>
    </message>
    <message>
        <source>Commands, each with its own --help:</source>
        <translation>コマンド (それぞれに --help があります):</translation>
    </message>
    <message>
        <source>Opsets</source>
        <translation>opset</translation>
    </message>
    <message>
        <source>Operators (nodes: %1)</source>
        <translation>演算子 (ノード数: %1)</translation>
    </message>
    <message>
        <source>Trainable tensors</source>
        <translation>学習対象のテンソル</translation>
    </message>
    <message>
        <source>Terms of the loss &apos;%1&apos;</source>
        <translation>損失 &apos;%1&apos; の項</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>IR version</source>
        <translation>IR バージョン</translation>
    </message>
    <message>
        <source>Producer</source>
        <translation>生成元</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>パラメーター</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>重み</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>Lists a model&apos;s inputs, outputs, opsets, operators and trainable tensors.</source>
        <translation>モデルの入力、出力、opset、演算子、学習対象のテンソルを一覧表示します。</translation>
    </message>
    <message>
        <source>--%1 takes numbers, not &apos;%2&apos;.</source>
        <translation>--%1 には &apos;%2&apos; ではなく数値を指定してください。</translation>
    </message>
    <message>
        <source>--%1 takes NAME=VALUE, not &apos;%2&apos;.</source>
        <translation>--%1 には &apos;%2&apos; ではなく、入力名、&apos;=&apos;、値を指定してください。</translation>
    </message>
    <message>
        <source>The model has no input &apos;%1&apos;. It has %2.</source>
        <translation>モデルに入力 &apos;%1&apos; はありません。入力は %2 です。</translation>
    </message>
    <message>
        <source>--dim takes a name and a size, such as batch=2, not &apos;%1&apos;.</source>
        <translation>--dim には &apos;%1&apos; ではなく、batch=2 のように名前とサイズを指定してください。</translation>
    </message>
    <message>
        <source>The inputs have no named dimensions, so &apos;%1&apos; cannot be set.</source>
        <translation>入力に名前付き次元がないため、&apos;%1&apos; は設定できません。</translation>
    </message>
    <message>
        <source>No input has a dimension &apos;%1&apos;. The named dimensions are %2.</source>
        <translation>次元 &apos;%1&apos; を持つ入力はありません。次元は %2 です。</translation>
    </message>
    <message>
        <source>--generate takes one of %1, followed by a colon and up to two numbers, not &apos;%2&apos;.</source>
        <translation>--generate には &apos;%2&apos; ではなく、%1 のいずれかと、コロンに続けて最大 2 つの数値を指定してください。</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not &apos;%3&apos;.</source>
        <translation>--%1 には &apos;%3&apos; ではなく、%2 のいずれかを指定してください。</translation>
    </message>
    <message>
        <source>--%1 takes one number, not &apos;%2&apos;.</source>
        <translation>--%1 には &apos;%2&apos; ではなく、数値を 1 つ指定してください。</translation>
    </message>
    <message>
        <source>An input&apos;s values, such as x=1,2,3 or x=[[1,2],[3,4]].</source>
        <translation>入力の値です (例: x=1,2,3、x=[[1,2],[3,4]])。</translation>
    </message>
    <message>
        <source>normal:MEAN,STD, uniform:LOW,HIGH, constant:VALUE or range:START,STEP for one input.</source>
        <translation>1 つの入力に normal:MEAN,STD、uniform:LOW,HIGH、constant:VALUE、range:START,STEP のいずれかを指定します。</translation>
    </message>
    <message>
        <source>The size of a named dimension. May be repeated.</source>
        <translation>名前付き次元のサイズです。複数回指定できます。</translation>
    </message>
    <message>
        <source>The random seed; 0 by default.</source>
        <translation>すべての乱数のシードです。既定は 0 です。</translation>
    </message>
    <message>
        <source>The table&apos;s columns for one input, by name or by number from 1.</source>
        <translation>1 つの入力に使う表の列です。名前か 1 始まりの番号で指定します。</translation>
    </message>
    <message>
        <source>A column to leave out. May be repeated.</source>
        <translation>除外する列です。複数回指定できます。</translation>
    </message>
    <message>
        <source>The names in the label column that stand for 0, 1, 2…</source>
        <translation>ラベル列で 0, 1, 2… に対応する名前です。</translation>
    </message>
    <message>
        <source>Whether the table has a header.</source>
        <translation>表にヘッダーがあるかどうかです。</translation>
    </message>
    <message>
        <source>The table&apos;s separator: , ; | tab or space.</source>
        <translation>表の区切り文字です: , ; | tab space のいずれか。</translation>
    </message>
    <message>
        <source>The table&apos;s decimal mark.</source>
        <translation>表の小数点の記号です。</translation>
    </message>
    <message>
        <source>The position of the channel axis in images.</source>
        <translation>画像のチャネルの位置です。</translation>
    </message>
    <message>
        <source>Feeds images in the order blue, green, red.</source>
        <translation>画像を青、緑、赤の順で渡します。</translation>
    </message>
    <message>
        <source>Keeps each image&apos;s aspect ratio, and crops it.</source>
        <translation>画像の縦横比を保ち、サイズに合わせて切り抜きます。</translation>
    </message>
    <message>
        <source>The factor for pixel values; 1/255 by default for floats.</source>
        <translation>画素値に掛ける値です。浮動小数点での既定は 1/255 です。</translation>
    </message>
    <message>
        <source>The mean to subtract after scaling: one number, or one for each channel.</source>
        <translation>次に引く値です。1 つ、またはチャネルごとに指定します。</translation>
    </message>
    <message>
        <source>The standard deviation to divide by: one number, or one for each channel.</source>
        <translation>次に割る値です。</translation>
    </message>
    <message>
        <source>--seed takes a whole number, not &apos;%1&apos;.</source>
        <translation>--seed には &apos;%1&apos; ではなく整数を指定してください。</translation>
    </message>
    <message>
        <source>ONNX Runtime&apos;s execution provider; CPU by default.</source>
        <translation>ONNX Runtime の実行プロバイダーです。既定は CPU です。</translation>
    </message>
    <message>
        <source>A library of custom operators to load. Its code will run. May be repeated.</source>
        <translation>読み込む (つまり実行される) カスタム演算子ライブラリです。複数回指定できます。</translation>
    </message>
    <message>
        <source>The library %1 does not exist.</source>
        <translation>ライブラリ %1 がありません。</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>選択肢: %1。</translation>
    </message>
    <message>
        <source>Required.</source>
        <translation>必須です。</translation>
    </message>
    <message>
        <source>Default: %1.</source>
        <translation>既定: %1。</translation>
    </message>
    <message>
        <source>Lists every pass with its options.</source>
        <translation>すべてのパスをオプションとともに一覧表示します。</translation>
    </message>
    <message>
        <source>Prints the rewrites as a Markdown table.</source>
        <translation>書き換えの一覧を Markdown の表として出力します。</translation>
    </message>
    <message>
        <source>The name %1 must end in .svg, .png, .pdf or .dot.</source>
        <translation>名前 %1 の末尾は .svg、.png、.pdf、.dot のいずれかにしてください。</translation>
    </message>
    <message>
        <source>Draws a model&apos;s graph.</source>
        <translation>モデルのグラフを描画します。</translation>
    </message>
    <message>
        <source>The image to write: .svg, .png, .pdf or .dot.</source>
        <translation>書き出す画像です: .svg、.png、.pdf、.dot のいずれか。</translation>
    </message>
    <message>
        <source>Unfolds every block.</source>
        <translation>すべてのブロックを展開します。</translation>
    </message>
    <message>
        <source>Lets the graph flow from left to right.</source>
        <translation>グラフを左から右へ配置します。</translation>
    </message>
    <message>
        <source>Leaves out the nodes that only compute shapes.</source>
        <translation>形状の計算だけを行うノードを省きます。</translation>
    </message>
    <message>
        <source>The model did not run.</source>
        <translation>モデルを実行できませんでした。</translation>
    </message>
    <message>
        <source>Compared with the expected values</source>
        <translation>期待値との比較</translation>
    </message>
    <message>
        <source>No value has NaN or infinity.</source>
        <translation>NaN や無限大を含む値はありません。</translation>
    </message>
    <message numerus="yes">
        <source>%n call(s)</source>
        <translation>
            <numerusform>%n 回の呼び出し</numerusform>
        </translation>
    </message>
    <message>
        <source>Time by operator</source>
        <translation>演算子別の時間</translation>
    </message>
    <message>
        <source>An intermediate value to print as well. May be repeated.</source>
        <translation>あわせて出力する中間値です。複数回指定できます。</translation>
    </message>
    <message>
        <source>A file or a test-data folder with the expected outputs.</source>
        <translation>期待する出力を含むファイルまたはテストデータフォルダーです。</translation>
    </message>
    <message>
        <source>The relative tolerance for --expect; 1e-3 by default.</source>
        <translation>--expect の相対許容誤差です。既定は 1e-3 です。</translation>
    </message>
    <message>
        <source>The absolute tolerance for --expect; 1e-7 by default.</source>
        <translation>--expect の絶対許容誤差です。既定は 1e-7 です。</translation>
    </message>
    <message>
        <source>Names the first node that gives NaN or infinity.</source>
        <translation>NaN または無限大を最初に出力するノードを表示します。</translation>
    </message>
    <message>
        <source>Lists the time by operator.</source>
        <translation>演算子別の時間を一覧表示します。</translation>
    </message>
    <message>
        <source>Runs a model, and prints its outputs. Inputs that are not given are generated.</source>
        <translation>モデルを実行して出力を表示します。指定のない入力は自動生成されます。</translation>
    </message>
    <message>
        <source>--%1 takes a whole number, not &apos;%2&apos;.</source>
        <translation>--%1 には &apos;%2&apos; ではなく整数を指定してください。</translation>
    </message>
    <message>
        <source>validation: %1</source>
        <translation>検証: %1</translation>
    </message>
    <message>
        <source>By epoch</source>
        <translation>エポック別</translation>
    </message>
    <message>
        <source>Name the data to train on with --data.</source>
        <translation>学習データを --data で指定してください。</translation>
    </message>
    <message>
        <source>The model with its new weights.</source>
        <translation>新しい重みを持つモデルです。</translation>
    </message>
    <message>
        <source>The number of rows in each step; 10 by default.</source>
        <translation>1 ステップあたりの行数です。既定は 10 です。</translation>
    </message>
    <message>
        <source>Starts from random weights, drawn from the seed.</source>
        <translation>シードから生成した重みで開始します。</translation>
    </message>
    <message>
        <source>The output to minimize, if there are several losses.</source>
        <translation>損失が複数ある場合に、最小化する出力です。</translation>
    </message>
    <message>
        <source>The number of threads; one for each core by default.</source>
        <translation>ランタイムのスレッド数です。既定はコアごとに 1 つです。</translation>
    </message>
    <message>
        <source>Writes the model without its loss.</source>
        <translation>損失を除いたモデルを書き出します。</translation>
    </message>
    <message>
        <source>Also writes one training step as a separate model.</source>
        <translation>学習の 1 ステップも独立したモデルとして書き出します。</translation>
    </message>
    <message>
        <source>Trains a model that has a loss.</source>
        <translation>損失を持つモデルを学習させます。</translation>
    </message>
    <message>
        <source>A helper program received an unknown request. It may belong to another version of Graft.</source>
        <translation>補助プログラムが不明な要求を受け取りました。バージョンが異なる可能性があります。</translation>
    </message>
    <message>
        <source>Graft, an editor for ONNX models. Without a command, it opens its window.</source>
        <translation>Graft は ONNX モデルのエディターです。コマンドを指定しない場合はウィンドウを開きます。</translation>
    </message>
    <message>
        <source>Models and lessons to open.</source>
        <translation>開くモデルとレッスンです。</translation>
    </message>
    <message>
        <source>Saves the window once the graph is painted, then quits.</source>
        <translation>グラフの描画後にウィンドウの画像を保存して終了します。</translation>
    </message>
    <message>
        <source>Makes --screenshot wait for the shapes, the check and the run too.</source>
        <translation>--screenshot で、形状推論、チェック、実行の完了も待ちます。</translation>
    </message>
    <message>
        <source>The theme for this run: light or dark.</source>
        <translation>light または dark です。今回のみ有効です。</translation>
    </message>
    <message>
        <source>Makes --screenshot report as one JSON object.</source>
        <translation>--screenshot の結果を 1 つの JSON オブジェクトとして出力します。</translation>
    </message>
    <message>
        <source>Shows the version.</source>
        <translation>バージョンを表示します。</translation>
    </message>
    <message>
        <source>--theme takes light or dark, not &apos;%1&apos;.</source>
        <translation>--theme には &apos;%1&apos; ではなく light か dark を指定してください。</translation>
    </message>
    <message>
        <source>No display is available for the window. See --help for the commands that work without one.</source>
        <translation>ウィンドウを開くディスプレイがありません。ディスプレイが不要なコマンドは --help で確認できます。</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 を保存しました。</translation>
    </message>
    <message>
        <source>The file has changed</source>
        <translation>ファイルが変更されています</translation>
    </message>
    <message>
        <source>Another program has changed %1 since it was opened. Saving replaces that version; Save As keeps both.</source>
        <translation>%1 は開いた後に別のプログラムによって変更されました。保存するとその内容を上書きします。「名前を付けて保存」なら両方を残せます。</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>上書き</translation>
    </message>
    <message>
        <source>ONNX models (*.onnx)</source>
        <translation>ONNX モデル (*.onnx)</translation>
    </message>
    <message>
        <source>ONNX text (*.onnxtxt)</source>
        <translation>ONNX テキスト (*.onnxtxt)</translation>
    </message>
    <message>
        <source>ONNX as JSON (*.json)</source>
        <translation>JSON 形式の ONNX (*.json)</translation>
    </message>
    <message>
        <source>ONNX as textproto (*.textproto)</source>
        <translation>textproto 形式の ONNX (*.textproto)</translation>
    </message>
    <message>
        <source>Save the model as</source>
        <translation>モデルに名前を付けて保存</translation>
    </message>
    <message>
        <source>Save the history as a recipe</source>
        <translation>履歴をレシピとして保存</translation>
    </message>
    <message>
        <source>Recipes (*.json)</source>
        <translation>レシピ (*.json)</translation>
    </message>
    <message>
        <source>The recipe was not saved</source>
        <translation>レシピを保存できませんでした</translation>
    </message>
    <message>
        <source>Apply a recipe or a parameter replacement file</source>
        <translation>レシピまたはパラメーター置換ファイルを適用</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
    <message>
        <source>SVG images (*.svg)</source>
        <translation>SVG 画像 (*.svg)</translation>
    </message>
    <message>
        <source>PNG images (*.png)</source>
        <translation>PNG 画像 (*.png)</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>PDF 文書 (*.pdf)</translation>
    </message>
    <message>
        <source>Graphviz source (*.dot)</source>
        <translation>Graphviz ソース (*.dot)</translation>
    </message>
    <message>
        <source>Export the image</source>
        <translation>画像をエクスポート</translation>
    </message>
    <message>
        <source>The image was not exported</source>
        <translation>画像をエクスポートできませんでした</translation>
    </message>
    <message numerus="yes">
        <source>Copied %n node(s), weights included.</source>
        <translation>
            <numerusform>%n 個のノードを重みごとコピーしました。</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>切り取り(&amp;T)</translation>
    </message>
    <message>
        <source>Past&amp;e</source>
        <translation>貼り付け(&amp;E)</translation>
    </message>
    <message>
        <source>Dupl&amp;icate</source>
        <translation>複製(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>削除(&amp;D)</translation>
    </message>
    <message>
        <source>To disconnect an input, click its edge first.</source>
        <translation>切断するには、ノードに入るエッジをクリックしてください。</translation>
    </message>
    <message>
        <source>Delete with its unused i&amp;nputs</source>
        <translation>不要になる部分ごと削除(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Bypass</source>
        <translation>バイパス(&amp;B)</translation>
    </message>
    <message>
        <source>Rena&amp;me the value…</source>
        <translation>値の名前を変更(&amp;M)…</translation>
    </message>
    <message>
        <source>Change the o&amp;perator…</source>
        <translation>演算子を変更(&amp;P)…</translation>
    </message>
    <message>
        <source>Insert a &amp;Transpose…</source>
        <translation>Transpose を挿入(&amp;T)…</translation>
    </message>
    <message>
        <source>Add an &amp;input…</source>
        <translation>入力を追加(&amp;I)…</translation>
    </message>
    <message>
        <source>Make it an &amp;output</source>
        <translation>出力にする(&amp;O)</translation>
    </message>
    <message>
        <source>Add an o&amp;utput…</source>
        <translation>出力を追加(&amp;U)…</translation>
    </message>
    <message>
        <source>Set an input&apos;s &amp;shape…</source>
        <translation>入力の形状を設定(&amp;S)…</translation>
    </message>
    <message>
        <source>Transpose t&amp;he input or output…</source>
        <translation>入力/出力を転置(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Reorder inputs and outputs…</source>
        <translation>入力/出力を並べ替え(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Extract a part…</source>
        <translation>一部を抽出(&amp;E)…</translation>
    </message>
    <message>
        <source>Mer&amp;ge a model…</source>
        <translation>モデルを結合(&amp;G)…</translation>
    </message>
    <message>
        <source>Prefi&amp;x names…</source>
        <translation>名前に接頭辞を追加(&amp;X)…</translation>
    </message>
    <message>
        <source>&amp;View the values…</source>
        <translation>値を表示(&amp;V)…</translation>
    </message>
    <message>
        <source>&amp;Add a weight…</source>
        <translation>重みを追加(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Fill…</source>
        <translation>値で埋める(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Replace from a file…</source>
        <translation>ファイルから置換(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Cast…</source>
        <translation>キャスト(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Import weights by name…</source>
        <translation>名前で一括インポート(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Export weights…</source>
        <translation>選択分または全体をエクスポート(&amp;E)…</translation>
    </message>
    <message>
        <source>Turn into an in&amp;put</source>
        <translation>入力に変換(&amp;P)</translation>
    </message>
    <message>
        <source>Turn into a &amp;weight…</source>
        <translation>重みに変換(&amp;W)…</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>ツールバー</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Graph</source>
        <translation>グラフ(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Weights</source>
        <translation>重み(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Color by</source>
        <translation>色分け(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>パネル(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>実行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>レッスン(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>Save with external &amp;data…</source>
        <translation>外部データ付きで保存(&amp;D)…</translation>
    </message>
    <message>
        <source>A&amp;pply a recipe…</source>
        <translation>レシピを適用(&amp;P)…</translation>
    </message>
    <message>
        <source>Save the &amp;history as a recipe…</source>
        <translation>履歴をレシピとして保存(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Export the image…</source>
        <translation>画像をエクスポート(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>やり直し(&amp;R)</translation>
    </message>
    <message>
        <source>Add &amp;loss…</source>
        <translation>損失を追加(&amp;L)…</translation>
    </message>
    <message>
        <source>Add &amp;penalty…</source>
        <translation>ペナルティを追加(&amp;P)…</translation>
    </message>
    <message>
        <source>Re&amp;write…</source>
        <translation>書き換え(&amp;W)…</translation>
    </message>
    <message>
        <source>Add &amp;gradients…</source>
        <translation>勾配を追加(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Train…</source>
        <translation>学習(&amp;T)…</translation>
    </message>
    <message>
        <source>Compare &amp;versions…</source>
        <translation>バージョンを比較(&amp;V)…</translation>
    </message>
    <message>
        <source>Mark as &amp;trainable</source>
        <translation>学習対象にする(&amp;T)</translation>
    </message>
    <message>
        <source>Mark as &amp;not trainable</source>
        <translation>学習対象外にする(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Fit the graph</source>
        <translation>全体を表示(&amp;F)</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>拡大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>縮小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Actual size</source>
        <translation>等倍(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Unfold all blocks</source>
        <translation>全ブロックを展開(&amp;U)</translation>
    </message>
    <message>
        <source>Fold to the o&amp;verview</source>
        <translation>概観まで折りたたむ(&amp;V)</translation>
    </message>
    <message>
        <source>Unfold the selected &amp;block</source>
        <translation>選択したブロックを展開(&amp;B)</translation>
    </message>
    <message>
        <source>Fol&amp;d around the selection</source>
        <translation>選択範囲の周囲を折りたたむ(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Leave the subgraph</source>
        <translation>サブグラフから出る(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>検索(&amp;F)…</translation>
    </message>
    <message>
        <source>Find ne&amp;xt</source>
        <translation>次を検索(&amp;X)</translation>
    </message>
    <message>
        <source>Find pre&amp;vious</source>
        <translation>前を検索(&amp;V)</translation>
    </message>
    <message>
        <source>Hide &amp;shape arithmetic</source>
        <translation>形状計算を非表示(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Trace the selection&apos;s inputs and outputs</source>
        <translation>選択範囲の上流と下流を追跡(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Horizontal flow</source>
        <translation>横向きに配置(&amp;H)</translation>
    </message>
    <message>
        <source>Operator &amp;family</source>
        <translation>演算子の種類(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Parameters</source>
        <translation>パラメーター(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Multiply-adds</source>
        <translation>積和演算数(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Gradient norm, while training</source>
        <translation>学習中の勾配ノルム(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Value range</source>
        <translation>値の範囲(&amp;V)</translation>
    </message>
    <message>
        <source>Share of &amp;zeros</source>
        <translation>ゼロの割合(&amp;Z)</translation>
    </message>
    <message>
        <source>&amp;Time per node</source>
        <translation>ノード別の時間(&amp;T)</translation>
    </message>
    <message>
        <source>Summar&amp;y…</source>
        <translation>概要(&amp;Y)…</translation>
    </message>
    <message>
        <source>As O&amp;NNX text…</source>
        <translation>ONNX テキストで表示(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Minimap</source>
        <translation>ミニマップ(&amp;M)</translation>
    </message>
    <message>
        <source>Run with new rand&amp;om inputs</source>
        <translation>別の入力で実行(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Inputs…</source>
        <translation>入力(&amp;I)…</translation>
    </message>
    <message>
        <source>Pro&amp;vider and custom operators…</source>
        <translation>プロバイダーとカスタム演算子(&amp;V)…</translation>
    </message>
    <message>
        <source>&amp;Compare with expected outputs…</source>
        <translation>期待する出力と比較(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Export the outputs…</source>
        <translation>出力をエクスポート(&amp;E)…</translation>
    </message>
    <message>
        <source>Find the first &amp;NaN or infinity</source>
        <translation>最初の NaN または無限大を検索(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Pin or unpin the value</source>
        <translation>値のピン留め/解除(&amp;P)</translation>
    </message>
    <message>
        <source>Step &amp;forward</source>
        <translation>1 ステップ進む(&amp;F)</translation>
    </message>
    <message>
        <source>Step &amp;back</source>
        <translation>1 ステップ戻る(&amp;B)</translation>
    </message>
    <message>
        <source>Cannot write %1: give it the suffix .png.</source>
        <translation>%1 に書き込めません: 拡張子を .png にしてください。</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>System default</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>テーマ(&amp;T):</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>言語(&amp;L):</translation>
    </message>
    <message>
        <source>A new language takes effect after a restart. The translations were made by a language model.</source>
        <translation>言語の変更は次回の起動から反映されます。翻訳は言語モデルによるものです。</translation>
    </message>
    <message>
        <source>Graft cannot look at values inside a %1 node.</source>
        <translation>Graft は %1 ノード内部の値を表示できません。</translation>
    </message>
    <message>
        <source>The body of &apos;%1&apos; has too few outputs.</source>
        <translation>&apos;%1&apos; の本体の出力が足りません。</translation>
    </message>
    <message>
        <source>Inside a subgraph or a function, Graft can only show tensors whose type is known.</source>
        <translation>サブグラフや関数の内部では、型が分かっているテンソルのみ表示できます。</translation>
    </message>
    <message>
        <source>Nothing calls this function.</source>
        <translation>この関数はどこからも呼び出されていません。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; as %2</source>
        <translation>&apos;%1&apos; (%2)</translation>
    </message>
    <message>
        <source>%1 failed. %2</source>
        <translation>%1 が失敗しました。%2</translation>
    </message>
    <message>
        <source>It got %1.</source>
        <translation>受け取った入力は %1 です。</translation>
    </message>
    <message>
        <source>%1 keeps the shape of &apos;%2&apos;.</source>
        <translation>%1 は &apos;%2&apos; の形状を保ちます。</translation>
    </message>
    <message>
        <source>It follows from the rule of %1 for &apos;%2&apos; and its other inputs.</source>
        <translation>&apos;%2&apos; とその他の入力から、%1 の規則で決まります。</translation>
    </message>
    <message>
        <source>repeated along a new axis of %1</source>
        <translation>サイズ %1 の新しい軸に沿って反復</translation>
    </message>
    <message>
        <source>stretched from 1 to %1 on axis %2</source>
        <translation>軸 %2 で 1 から %1 に拡張</translation>
    </message>
    <message>
        <source>  &apos;%1&apos; (%2) is %3.</source>
        <translation>  &apos;%1&apos; (%2) は%3されます。</translation>
    </message>
    <message>
        <source>used for every element</source>
        <translation>すべての要素に適用</translation>
    </message>
    <message>
        <source>%1 works element by element, and keeps its inputs&apos; shape.</source>
        <translation>%1 は要素ごとの演算で、入力の形状を保ちます。</translation>
    </message>
    <message>
        <source>%1 broadcasts: its inputs&apos; shapes line up from the right.</source>
        <translation>%1 はブロードキャストします。入力の形状は右端から揃えられます。</translation>
    </message>
    <message>
        <source>%1 of %2 and %3: the shared dimension %4 is summed over.</source>
        <translation>%2 と %3 の %1 です。共通のサイズ %4 は総和で消えます。</translation>
    </message>
    <message>
        <source>%1 transposed</source>
        <translation>%1 の転置</translation>
    </message>
    <message>
        <source>  %1 rows come from &apos;%2&apos;, and %3 columns from &apos;%4&apos;.</source>
        <translation>  %1 行は &apos;%2&apos; に、%3 列は &apos;%4&apos; に由来します。</translation>
    </message>
    <message>
        <source>%1 keeps the batch, and its weight gives it %2 channels.</source>
        <translation>%1 はバッチを保ち、重みによってチャネル数が %2 になります。</translation>
    </message>
    <message>
        <source>%1 keeps the batch and the %2 channels.</source>
        <translation>%1 はバッチと %2 個のチャネルを保ちます。</translation>
    </message>
    <message>
        <source>(%1 + padding %2 − kernel %3) / stride %4 + 1, rounded %5</source>
        <translation>(%1 + パディング %2 − カーネル %3) / ストライド %4 + 1 (%5)</translation>
    </message>
    <message>
        <source>up</source>
        <translation>切り上げ</translation>
    </message>
    <message>
        <source>down</source>
        <translation>切り捨て</translation>
    </message>
    <message>
        <source>%1 × stride %2</source>
        <translation>%1 × ストライド %2</translation>
    </message>
    <message>
        <source>%1 / stride %2, rounded up</source>
        <translation>%1 / ストライド %2 (切り上げ)</translation>
    </message>
    <message>
        <source>(%1 − 1) × stride %2 + kernel %3 − padding %4</source>
        <translation>(%1 − 1) × ストライド %2 + カーネル %3 − パディング %4</translation>
    </message>
    <message>
        <source>  Axis %1: %2 = %3</source>
        <translation>  軸 %1: %2 = %3</translation>
    </message>
    <message>
        <source>  Axis %1 goes from %2 to %3.</source>
        <translation>  軸 %1 は %2 から %3 になります。</translation>
    </message>
    <message>
        <source>%1 has no axes, and noop_with_empty_axes: it reduces nothing.</source>
        <translation>%1 は軸の指定がなく noop_with_empty_axes が有効なため、何も集約しません。</translation>
    </message>
    <message>
        <source>%1 reduces axes of %2, and leaves each with size 1.</source>
        <translation>%1 は %2 の軸を集約し、各軸をサイズ 1 で残します。</translation>
    </message>
    <message>
        <source>%1 reduces axes of %2, and drops them.</source>
        <translation>%1 は %2 の軸を集約し、その軸を取り除きます。</translation>
    </message>
    <message>
        <source>Transpose reorders the axes of %1.</source>
        <translation>Transpose は %1 の軸を並べ替えます。</translation>
    </message>
    <message>
        <source>  Axis %1 (%2) was axis %3.</source>
        <translation>  軸 %1 (%2) は元の軸 %3 です。</translation>
    </message>
    <message>
        <source>Concat joins %1; their sizes add up on axis %2.</source>
        <translation>Concat は %1 を連結します。軸 %2 のサイズが合計されます。</translation>
    </message>
    <message>
        <source>Reshape keeps the elements of %1 in order, and takes its shape from the values of &apos;%2&apos;.</source>
        <translation>Reshape は %1 の要素の順序を保ち、形状を &apos;%2&apos; の値から決めます。</translation>
    </message>
    <message>
        <source>Flatten multiplies the sizes of %1 before axis %2, and those from there on.</source>
        <translation>Flatten は %1 のサイズを、軸 %2 より前とそれ以降に分けて掛け合わせます。</translation>
    </message>
    <message>
        <source>Gather replaces axis %1 of %2 by the shape of its indices, %3.</source>
        <translation>Gather は %2 の軸 %1 を、インデックスの形状 %3 で置き換えます。</translation>
    </message>
    <message>
        <source>Expand broadcasts to the shape that &apos;%1&apos; holds.</source>
        <translation>Expand は &apos;%1&apos; が示す形状にブロードキャストします。</translation>
    </message>
    <message>
        <source>Squeeze drops axes of size 1 from %1.</source>
        <translation>Squeeze は %1 からサイズ 1 の軸を取り除きます。</translation>
    </message>
    <message>
        <source>Unsqueeze adds axes of size 1 to %1.</source>
        <translation>Unsqueeze は %1 にサイズ 1 の軸を追加します。</translation>
    </message>
    <message>
        <source>Shape gives one number for each axis of %1.</source>
        <translation>Shape は %1 の軸ごとに数値を 1 つ返します。</translation>
    </message>
    <message>
        <source>It is the shape of the tensor in the %1 node.</source>
        <translation>%1 ノード内のテンソルの形状です。</translation>
    </message>
    <message>
        <source>It follows from the outputs of the %1 node&apos;s subgraphs.</source>
        <translation>%1 のサブグラフの出力から決まります。</translation>
    </message>
    <message>
        <source>The output shape of %1 depends on the values of its inputs, not only on their shapes.</source>
        <translation>%1 の形状は、入力の形状ではなく入力の値から決まります。</translation>
    </message>
    <message>
        <source>%1 changes the sizes of %2.</source>
        <translation>%1 は %2 のサイズを変更します。</translation>
    </message>
    <message>
        <source>%1 is axis %2 of the input &apos;%3&apos;.</source>
        <translation>%1 は入力 &apos;%3&apos; の軸 %2 です。</translation>
    </message>
    <message>
        <source>The shape is that of the stored tensor.</source>
        <translation>格納されているテンソルの形状です。</translation>
    </message>
    <message>
        <source>The model declares this shape.</source>
        <translation>モデルがこの形状を宣言しています。</translation>
    </message>
    <message>
        <source>The model declares this shape. A name stands for a size that the caller chooses.</source>
        <translation>モデルがこの形状を宣言しています。名前は、呼び出し側が決めるサイズを表します。</translation>
    </message>
    <message>
        <source>The value comes from outside this graph, and keeps its shape.</source>
        <translation>この値はグラフの外から来るもので、形状はそのままです。</translation>
    </message>
    <message>
        <source>%1 NaN and %2 infinite among %3</source>
        <translation>%3 個中 %1 個の NaN と %2 個の無限大</translation>
    </message>
    <message>
        <source>%1 NaN among %2</source>
        <translation>%2 個中 %1 個の NaN</translation>
    </message>
    <message>
        <source>%1 infinite among %2</source>
        <translation>%2 個中 %1 個の無限大</translation>
    </message>
    <message>
        <source>The input &apos;%1&apos; has %2.</source>
        <translation>入力 &apos;%1&apos; には %2 があります。</translation>
    </message>
    <message>
        <source>%1 &apos;%2&apos; gives %3.</source>
        <translation>%1 &apos;%2&apos; が %3 を出力します。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; already has %2.</source>
        <translation>&apos;%1&apos; にはすでに %2 があります。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is from %2 to %3.</source>
        <translation>&apos;%1&apos; の範囲は %2 ～ %3 です。</translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation>%1: %2 → %3</translation>
    </message>
    <message>
        <source>type</source>
        <translation>型</translation>
    </message>
    <message>
        <source>%1 of %2 elements differ, by up to %3</source>
        <translation>%2 要素中 %1 要素が異なり、差は最大 %3</translation>
    </message>
    <message>
        <source>name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>comes from another node</source>
        <translation>接続元のノードが変更</translation>
    </message>
    <message>
        <source>was &apos;%1&apos;</source>
        <translation>変更前は &apos;%1&apos;</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>未設定</translation>
    </message>
    <message>
        <source>in %1 of &apos;%2&apos;</source>
        <translation>&apos;%2&apos; の %1 内</translation>
    </message>
    <message>
        <source>operator</source>
        <translation>演算子</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>input %1 comes from another node</source>
        <translation>入力 %1 の接続元のノードが変更</translation>
    </message>
    <message>
        <source>input %1</source>
        <translation>入力 %1</translation>
    </message>
    <message>
        <source>outputs</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>version</source>
        <translation>バージョン</translation>
    </message>
    <message>
        <source>the defaults of its attributes</source>
        <translation>属性の既定値</translation>
    </message>
    <message>
        <source>in the function %1</source>
        <translation>関数 %1 内</translation>
    </message>
    <message>
        <source>Renamed: %1.</source>
        <translation>名前の変更: %1。</translation>
    </message>
    <message>
        <source>The models have the same structure and weights.</source>
        <translation>構造も重みも同じです。</translation>
    </message>
    <message>
        <source>%1 added, %2 removed, %3 changed.</source>
        <translation>追加 %1 件、削除 %2 件、変更 %3 件。</translation>
    </message>
    <message>
        <source>Nodes: %1 → %2. Weights: %3 → %4.</source>
        <translation>ノード: %1 → %2。重み: %3 → %4。</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>重み</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>Opset</source>
        <translation>opset</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>関数</translation>
    </message>
    <message>
        <source>The first model does not run: %1</source>
        <translation>1 つ目のモデルを実行できません: %1</translation>
    </message>
    <message>
        <source>The second model does not run: %1</source>
        <translation>2 つ目のモデルを実行できません: %1</translation>
    </message>
    <message>
        <source>This value was not computed in this run.</source>
        <translation>今回の実行はここを通りませんでした。</translation>
    </message>
    <message numerus="yes">
        <source>Computed %n time(s).</source>
        <translation>
            <numerusform>%n 回計算されました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Double-click the weight to see it.</source>
        <translation>重みをダブルクリックすると表示されます。</translation>
    </message>
    <message>
        <source>Its type is not known.</source>
        <translation>型が不明です。</translation>
    </message>
    <message>
        <source>Was %1.</source>
        <translation>以前は %1 でした。</translation>
    </message>
    <message>
        <source>Unchanged.</source>
        <translation>変化はありません。</translation>
    </message>
    <message>
        <source>Changed by %1, from %2.</source>
        <translation>%2 から %1 だけ変化しました。</translation>
    </message>
    <message>
        <source>%1 of %2 changed, by up to %3.</source>
        <translation>%2 個中 %1 個が変化しました (最大 %3)。</translation>
    </message>
    <message>
        <source>The model no longer has this value.</source>
        <translation>現在はモデル内にありません。</translation>
    </message>
    <message>
        <source>%1: the class &apos;%2&apos; is number %3, and the model&apos;s classes are 0 to %4.</source>
        <translation>%1: クラス &apos;%2&apos; の番号は %3 ですが、モデルのクラスは 0 ～ %4 です。</translation>
    </message>
    <message>
        <source>%1: the class is missing (&apos;%2&apos;).</source>
        <translation>%1: クラスが欠損しています (&apos;%2&apos;)。</translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; is none of the classes %3.</source>
        <translation>%1: &apos;%2&apos; はクラス %3 のいずれでもありません。</translation>
    </message>
    <message>
        <source>Classes: %1.</source>
        <translation>クラス: %1。</translation>
    </message>
    <message>
        <source>The column &apos;%1&apos; names %2 classes, and the model has %3. %4</source>
        <translation>列 &apos;%1&apos; のクラス数は %2 ですが、モデルのクラス数は %3 です。%4</translation>
    </message>
    <message>
        <source>%1: the class %2 is not among the model&apos;s %3.</source>
        <translation>%1: クラス %2 は、モデルの %3 個のクラスに含まれません。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has a 1 at the class that the column &apos;%2&apos; names.</source>
        <translation>&apos;%1&apos; は、列 &apos;%2&apos; が示すクラスの位置が 1 になります。</translation>
    </message>
    <message>
        <source>No column is left to feed an input.</source>
        <translation>入力に割り当てる列が残っていません。</translation>
    </message>
    <message>
        <source>Not used: %1.</source>
        <translation>未使用: %1。</translation>
    </message>
    <message numerus="yes">
        <source>column(s) %1</source>
        <translation>
            <numerusform>列 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>It has no column &apos;%1&apos;, only the %2.</source>
        <translation>列 &apos;%1&apos; はありません。あるのは%2 のみです。</translation>
    </message>
    <message>
        <source>Skipped the index column.</source>
        <translation>インデックス列をスキップしました。</translation>
    </message>
    <message>
        <source>The table has one column too many. The first may be an index, or the last a label. Ignore one of them.</source>
        <translation>列が 1 つ多すぎます。先頭がインデックスか、末尾がラベルの可能性があります。どちらかを除外してください。</translation>
    </message>
    <message>
        <source>The table has no column for &apos;%1&apos;, so it is generated.</source>
        <translation>表に &apos;%1&apos; 用の列が残っていないため、自動生成します。</translation>
    </message>
    <message>
        <source>No columns are named like the inputs &apos;%1&apos; and &apos;%2&apos;. Choose the columns for each of them.</source>
        <translation>入力 &apos;%1&apos; と &apos;%2&apos; に同名の列がありません。割り当てる列を指定してください。</translation>
    </message>
    <message>
        <source>Any of the %1 may be the label. Choose the label column, or ignore one of them.</source>
        <translation>%1 はいずれもラベルの可能性があります。1 つを除外するか、ラベルの列を指定してください。</translation>
    </message>
    <message>
        <source>The table has one column too many. &apos;%1&apos; may be an index, or &apos;%2&apos; a label. Ignore one of them.</source>
        <translation>列が 1 つ多すぎます。&apos;%1&apos; がインデックスか、&apos;%2&apos; がラベルの可能性があります。どちらかを除外してください。</translation>
    </message>
    <message>
        <source>Input &apos;%1&apos;: %2</source>
        <translation>入力 &apos;%1&apos;: %2</translation>
    </message>
    <message>
        <source>Choose a file for it.</source>
        <translation>ファイルを選択してください。</translation>
    </message>
    <message>
        <source>%1 has no array &apos;%2&apos;. It has %3.</source>
        <translation>%1 に配列 &apos;%2&apos; はありません。配列は %3 です。</translation>
    </message>
    <message>
        <source>typed values</source>
        <translation>直接入力した値</translation>
    </message>
    <message>
        <source>The folder %1 has %2 inputs, and the model takes %3.</source>
        <translation>フォルダー %1 の入力は %2 個ですが、モデルの入力は %3 個です。</translation>
    </message>
    <message>
        <source>No array of %1 is named like an input, such as &apos;%2&apos;. It has %3.</source>
        <translation>%1 には、&apos;%2&apos; のような入力と同名の配列がありません。配列は %3 です。</translation>
    </message>
    <message>
        <source>%1 holds one array, but the model has %2 inputs. Assign the file to one input.</source>
        <translation>%1 の値は 1 つですが、モデルの入力は %2 個あります。いずれか 1 つの入力に割り当ててください。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2, as in the data, instead of %3.</source>
        <translation>&apos;%1&apos; は %3 ではなく、データに合わせて %2 になります。</translation>
    </message>
    <message>
        <source>There is a closing bracket without an opening one.</source>
        <translation>閉じ括弧に対応する開き括弧がありません。</translation>
    </message>
    <message>
        <source>The nested lists have different lengths: %1 and %2.</source>
        <translation>あるリストの項目は %1 個ですが、隣のリストは %2 個です。</translation>
    </message>
    <message>
        <source>A bracket is not closed.</source>
        <translation>括弧が閉じられていません。</translation>
    </message>
    <message>
        <source>It takes a %1, which only a .pb file can hold.</source>
        <translation>%1 が必要ですが、これを格納できるのは .pb ファイルのみです。</translation>
    </message>
    <message>
        <source>It takes %1, and the values have the shape %2.</source>
        <translation>%1 が必要ですが、値の形状は %2 です。</translation>
    </message>
    <message>
        <source>Read &apos;%1&apos; as %2, from %3.</source>
        <translation>&apos;%1&apos; を %3 から %2 として読み込みました。</translation>
    </message>
    <message>
        <source>Converted &apos;%1&apos; from %2 to %3.</source>
        <translation>&apos;%1&apos; を %2 から %3 に変換しました。</translation>
    </message>
    <message>
        <source>Type its values, such as 1, 2, 3 or [[1, 2], [3, 4]].</source>
        <translation>1, 2, 3 や [[1, 2], [3, 4]] のように値を入力してください。</translation>
    </message>
    <message>
        <source>Lists and single values are mixed at the same level of brackets.</source>
        <translation>括弧から形状を決められません。リストと値が同じ階層に並んでいます。</translation>
    </message>
    <message numerus="yes">
        <source>The shape %1 cannot be filled with %n value(s).</source>
        <translation>
            <numerusform>%n 個の値では %1 をちょうど埋められません。</numerusform>
        </translation>
    </message>
    <message>
        <source>The input &apos;%1&apos; would have the shape %2, which is too large to generate.</source>
        <translation>入力 &apos;%1&apos; の形状は %2 となり、大きすぎて生成できません。</translation>
    </message>
    <message>
        <source>Graft cannot generate values of type %1 for the input &apos;%2&apos;.</source>
        <translation>Graft は入力 &apos;%2&apos; 用に %1 型の値を生成できません。</translation>
    </message>
    <message>
        <source>The folder %1 has no images.</source>
        <translation>フォルダー %1 に画像がありません。</translation>
    </message>
    <message>
        <source>Cannot read the image %1: %2.</source>
        <translation>画像 %1 を読み込めません: %2。</translation>
    </message>
    <message>
        <source>It takes %1, which is not the shape of an image.</source>
        <translation>%1 が必要ですが、これは画像の形状ではありません。</translation>
    </message>
    <message>
        <source>It takes %1, which as %2 has %3 channels. An image has 1, 3 or 4.</source>
        <translation>%1 が必要ですが、%2 ではチャネル数が %3 になります。画像のチャネル数は 1、3、4 のいずれかです。</translation>
    </message>
    <message>
        <source>There are %1 normalization values for %2 channels.</source>
        <translation>%2 チャネルに対して、正規化用の数値が %1 個あります。</translation>
    </message>
    <message>
        <source>%1 is not the shape of an image.</source>
        <translation>%1 は画像の形状ではありません。</translation>
    </message>
    <message>
        <source>The standard deviation must not be 0.</source>
        <translation>標準偏差を 0 にはできません。</translation>
    </message>
    <message>
        <source>gray</source>
        <translation>グレースケール</translation>
    </message>
    <message>
        <source>The first row is 0, 1, 2…, which may be pandas&apos; column numbers. Specify whether the table has a header.</source>
        <translation>先頭行が pandas の列番号のように 0, 1, 2… となっています。ヘッダーの有無を指定してください。</translation>
    </message>
    <message numerus="yes">
        <source>The input &apos;%1&apos; takes %2, but each row has %n value(s).</source>
        <translation>
            <numerusform>入力 &apos;%1&apos; には %2 が必要ですが、1 行 %n 個の値ではちょうど埋められません。</numerusform>
        </translation>
    </message>
    <message>
        <source>The model takes %1 rows at a time, and the table has %2.</source>
        <translation>モデルは一度に %1 行を受け取りますが、表は %2 行です。</translation>
    </message>
    <message>
        <source>Only the first %1 of %2 rows are used.</source>
        <translation>%2 行のうち先頭の %1 行のみ使用します。</translation>
    </message>
    <message>
        <source>Cannot read %1. %2</source>
        <translation>%1 を読み込めません。%2</translation>
    </message>
    <message>
        <source>Cannot use %1. %2</source>
        <translation>%1 を使用できません。%2</translation>
    </message>
    <message>
        <source>Row %1 of &apos;%2&apos; holds %3.</source>
        <translation>&apos;%2&apos; の %1 行目に %3 があります。</translation>
    </message>
    <message>
        <source>Row %1 of &apos;%2&apos; has the class %3, and the model&apos;s classes are 0 to %4.</source>
        <translation>&apos;%2&apos; の %1 行目のクラスは %3 ですが、モデルのクラスは 0 ～ %4 です。</translation>
    </message>
    <message>
        <source>The model has no input with a row for each sample.</source>
        <translation>モデルに、サンプルごとの行を持つ入力がありません。</translation>
    </message>
    <message>
        <source>The data has no values for the input &apos;%1&apos;.</source>
        <translation>入力 &apos;%1&apos; に対応するデータがありません。</translation>
    </message>
    <message>
        <source>The data has no &apos;%1&apos;, so all samples have the same weight.</source>
        <translation>データに &apos;%1&apos; がないため、全サンプルを同じ重みで扱います。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has %2 rows, and &apos;%3&apos; has %4.</source>
        <translation>&apos;%1&apos; は %2 行ですが、&apos;%3&apos; は %4 行です。</translation>
    </message>
    <message>
        <source>Graft cannot train with the type %1 of the input &apos;%2&apos;.</source>
        <translation>&apos;%2&apos; の値は %1 型ですが、Graft はこの型では学習できません。</translation>
    </message>
    <message>
        <source>The model has no loss &apos;%1&apos;. Add one first.</source>
        <translation>モデルに損失 &apos;%1&apos; はありません。先に追加してください。</translation>
    </message>
    <message>
        <source>The epochs and the batch size must be at least 1.</source>
        <translation>エポック数とバッチサイズは 1 以上にしてください。</translation>
    </message>
    <message>
        <source>The learning rate must be positive.</source>
        <translation>学習率は正の値にしてください。</translation>
    </message>
    <message>
        <source>The validation share must be at least 0 and below 1.</source>
        <translation>検証用の割合は 0 以上 1 未満にしてください。</translation>
    </message>
    <message>
        <source>loss %1</source>
        <translation>損失 %1</translation>
    </message>
    <message>
        <source>Too few of the %1 rows are left to train on.</source>
        <translation>%1 行のうち、学習に使える行が少なすぎます。</translation>
    </message>
    <message>
        <source>The model&apos;s batch is fixed, so the batch size is %1.</source>
        <translation>モデルのバッチが固定されているため、バッチサイズは %1 です。</translation>
    </message>
    <message>
        <source>Graft has no gradient for its input %1, &apos;%2&apos;.</source>
        <translation>Graft は入力 %1 (&apos;%2&apos;) の勾配に対応していません。</translation>
    </message>
    <message>
        <source>It may run in training mode.</source>
        <translation>学習モードで動作する可能性があります。</translation>
    </message>
    <message>
        <source>Inlined the functions first.</source>
        <translation>先に関数をインライン展開しました。</translation>
    </message>
    <message numerus="yes">
        <source>Expanded %n node(s) first, by ONNX&apos;s definition.</source>
        <translation>
            <numerusform>先に %n 個のノードを ONNX の定義に従って展開しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2, and only floats have gradients.</source>
        <translation>&apos;%1&apos; は %2 ですが、勾配を持つのは浮動小数点のみです。</translation>
    </message>
    <message>
        <source>The %1 node &apos;%2&apos; is on the path to the loss. %3</source>
        <translation>%1 ノード &apos;%2&apos; が損失までの経路上にあります。%3</translation>
    </message>
    <message>
        <source>The loss does not depend on %1, or is piecewise constant in it.</source>
        <translation>損失は %1 によって変化しないか、階段状にしか変化しません。</translation>
    </message>
    <message>
        <source>The loss does not depend on %1, or is piecewise constant in it, so that gradient is 0.</source>
        <translation>損失は %1 によって変化しないか、階段状にしか変化しないため、その勾配は 0 です。</translation>
    </message>
    <message>
        <source>Graft has no gradient for %1.</source>
        <translation>Graft は %1 の勾配に対応していません。</translation>
    </message>
    <message>
        <source>The %1 node &apos;%2&apos; blocks its gradient.</source>
        <translation>損失との間に %1 &apos;%2&apos; があります。</translation>
    </message>
    <message>
        <source>The loss does not depend on this weight.</source>
        <translation>この重みは損失につながっていません。</translation>
    </message>
    <message>
        <source>Graft has no gradient through its statistics.</source>
        <translation>Graft は統計量を経由する勾配に対応していません。</translation>
    </message>
    <message>
        <source>The node &apos;%1&apos; has no subgraph &apos;%2&apos;.</source>
        <translation>ノード &apos;%1&apos; にサブグラフ &apos;%2&apos; はありません。</translation>
    </message>
    <message>
        <source>The model has no subgraph &apos;%1&apos;. A subgraph&apos;s path consists of pairs of a node and an attribute.</source>
        <translation>モデルに &apos;%1&apos; はありません。サブグラフのパスは、ノードと属性の組を並べたものです。</translation>
    </message>
    <message>
        <source>Graft cannot make values of type %1.</source>
        <translation>Graft は %1 型の値を作成できません。</translation>
    </message>
    <message>
        <source>%1 does not fit the type %2.</source>
        <translation>%1 は %2 型に収まりません。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a number.</source>
        <translation>&apos;%1&apos; は数値ではありません。</translation>
    </message>
    <message>
        <source>Graft cannot make a tensor of type %1.</source>
        <translation>Graft は %1 型のテンソルを作成できません。</translation>
    </message>
    <message>
        <source>Complex numbers do not fit the type %1.</source>
        <translation>複素数は %1 型に収まりません。</translation>
    </message>
    <message>
        <source>At element %1: %2</source>
        <translation>要素 %1: %2</translation>
    </message>
    <message>
        <source>The model uses opset %1, and this needs opset %2 or later.</source>
        <translation>モデルは opset %1 を使用していますが、これには opset %2 以降が必要です。</translation>
    </message>
    <message>
        <source>The function &apos;%1&apos; is recursive, which ONNX forbids.</source>
        <translation>関数 &apos;%1&apos; は再帰的ですが、ONNX では再帰は禁止されています。</translation>
    </message>
    <message>
        <source>Functions call each other more than %1 deep.</source>
        <translation>関数呼び出しの深さが %1 を超えています。</translation>
    </message>
    <message>
        <source>With its functions expanded, the model has more than %1 nodes.</source>
        <translation>関数を展開すると、モデルのノード数が %1 を超えます。</translation>
    </message>
    <message>
        <source>A graph with sparse initializers cannot be inlined.</source>
        <translation>スパースな初期化子を持つグラフはインライン展開できません。</translation>
    </message>
    <message numerus="yes">
        <source>graph of %n node(s)</source>
        <translation>
            <numerusform>%n ノードのグラフ</numerusform>
        </translation>
    </message>
    <message>
        <source>sparse %1</source>
        <translation>スパース %1</translation>
    </message>
    <message>
        <source>… %1 in all</source>
        <translation>… 全 %1 個</translation>
    </message>
    <message>
        <source>scale %1, zero point %2</source>
        <translation>スケール %1、ゼロ点 %2</translation>
    </message>
    <message>
        <source>a scale for each block of %1 on axis %2</source>
        <translation>軸 %2 のサイズ %1 のブロックごとのスケール</translation>
    </message>
    <message>
        <source>a scale for each of %1 channels on axis %2</source>
        <translation>軸 %2 の %1 チャネルそれぞれのスケール</translation>
    </message>
    <message>
        <source>Element %1 is NaN, which cannot be quantized.</source>
        <translation>要素 %1 は NaN のため、量子化できません。</translation>
    </message>
    <message>
        <source>The file %1 does not exist.</source>
        <translation>ファイル %1 は存在しません。</translation>
    </message>
    <message>
        <source>%1 is a folder, not a file.</source>
        <translation>%1 はファイルではなくフォルダーです。</translation>
    </message>
    <message>
        <source>%1 is not a regular file.</source>
        <translation>%1 は通常のファイルではありません。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>%1 を読み込めません: %2。</translation>
    </message>
    <message>
        <source>Cannot read %1 at byte %2: %3.</source>
        <translation>%1 のバイト位置 %2 を読み込めません: %3。</translation>
    </message>
    <message>
        <source>the file ends there</source>
        <translation>ファイルがそこで終わっています</translation>
    </message>
    <message>
        <source>Another program changed %1 after it was opened, so its weights can no longer be read. Reload it.</source>
        <translation>%1 は開いた後に別のプログラムによって変更されたため、重みを読み込めなくなりました。再読み込みしてください。</translation>
    </message>
    <message>
        <source>The sparse tensor has %1 values and %2 indices.</source>
        <translation>スパーステンソルの値は %1 個ですが、インデックスは %2 個です。</translation>
    </message>
    <message>
        <source>Index %1 of the sparse tensor lies outside its shape.</source>
        <translation>スパーステンソルのインデックス %1 が形状の範囲外です。</translation>
    </message>
    <message>
        <source>The model has no weight &apos;%1&apos; at present.</source>
        <translation>現在、モデルに重み &apos;%1&apos; はありません。</translation>
    </message>
    <message>
        <source>The tensor does not hold the elements of %1.</source>
        <translation>テンソルに %1 分の要素がありません。</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 ほか %2 件</translation>
    </message>
    <message>
        <source>%1 B</source>
        <comment>billions</comment>
        <translation>%1 B</translation>
    </message>
    <message>
        <source>%1 M</source>
        <comment>millions</comment>
        <translation>%1 M</translation>
    </message>
    <message>
        <source>%1 K</source>
        <comment>thousands</comment>
        <translation>%1 K</translation>
    </message>
    <message>
        <source>%1 µs</source>
        <translation>%1 µs</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>scalar</source>
        <translation>スカラー</translation>
    </message>
    <message>
        <source>The file is truncated, or is not a TensorProto.</source>
        <translation>途中で切れているか、TensorProto ではありません。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>内容が空です。</translation>
    </message>
    <message>
        <source>Its name must end in .npy, .npz, .pb or .csv.</source>
        <translation>名前の末尾は .npy、.npz、.pb、.csv のいずれかにしてください。</translation>
    </message>
    <message>
        <source>The name %1 must end in .npy, .npz, .pb or .csv.</source>
        <translation>名前 %1 の末尾は .npy、.npz、.pb、.csv のいずれかにしてください。</translation>
    </message>
    <message>
        <source>Only an .npz file can hold several tensors.</source>
        <translation>複数のテンソルを格納できるのは .npz ファイルのみです。</translation>
    </message>
    <message>
        <source>Cannot write %1: it belongs to a Hugging Face cache. Save it under another name.</source>
        <translation>%1 に書き込めません: Hugging Face のキャッシュ内のファイルです。別の名前で保存してください。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>%1 に書き込めません: %2。</translation>
    </message>
    <message>
        <source>The cell is empty.</source>
        <translation>セルが空です。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; uses a different decimal mark from the rest of the table.</source>
        <translation>&apos;%1&apos; の小数点の記号が、表の他の部分と異なります。</translation>
    </message>
    <message>
        <source>The external data&apos;s %1 is &apos;%2&apos;, which is not a valid number of bytes.</source>
        <translation>外部データの %1 は &apos;%2&apos; ですが、これはバイト数ではありません。</translation>
    </message>
    <message>
        <source>The data file %1 is missing.</source>
        <translation>データファイル %1 がありません。</translation>
    </message>
    <message>
        <source>The data file %1 is outside the model&apos;s folder, so it is not read.</source>
        <translation>データファイル %1 はモデルのフォルダー外にあるため、読み込みません。</translation>
    </message>
    <message>
        <source>The tensor has the invalid shape %1.</source>
        <translation>テンソルの形状 %1 は不正です。</translation>
    </message>
    <message>
        <source>The data file %1 is truncated: it has only %2 bytes.</source>
        <translation>データファイル %1 は途中で切れています。%2 バイトしかありません。</translation>
    </message>
    <message>
        <source>The data is marked as external, but no file is named.</source>
        <translation>外部データと指定されていますが、ファイル名がありません。</translation>
    </message>
    <message>
        <source>The data is marked as external, but is also stored in the model.</source>
        <translation>外部データと指定されていますが、モデル内にも格納されています。</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 は空です。</translation>
    </message>
    <message>
        <source>%1 is not valid JSON: %2, at line %3, column %4.</source>
        <translation>%1 は有効な JSON ではありません: %2 (%3 行 %4 列)。</translation>
    </message>
    <message>
        <source>In %1, the name &apos;%2&apos; exceeds the limit of %3 bytes.</source>
        <translation>%1 内の名前 &apos;%2&apos; が上限の %3 バイトを超えています。</translation>
    </message>
    <message>
        <source>In %1, &apos;%2&apos; exceeds the limit of %3 dimensions.</source>
        <translation>%1 内の &apos;%2&apos; が上限の %3 次元を超えています。</translation>
    </message>
    <message>
        <source>%1 nests its subgraphs or types too deeply, at byte %2.</source>
        <translation>%1 のサブグラフまたは型の入れ子が深すぎます (バイト位置 %2)。</translation>
    </message>
    <message>
        <source>%1 exceeds the limit of %2 nodes.</source>
        <translation>%1 は上限の %2 ノードを超えています。</translation>
    </message>
    <message>
        <source>%1 exceeds the limit of %2 protobuf messages, at byte %3.</source>
        <translation>%1 の構成要素が上限の %2 個を超えています (バイト位置 %3)。</translation>
    </message>
    <message>
        <source>%1 is not an ONNX model.</source>
        <translation>%1 は ONNX モデルではありません。</translation>
    </message>
    <message>
        <source>%1 is not an ONNX model: it looks like %2.</source>
        <translation>%1 は ONNX モデルではありません。推定される内容: %2。</translation>
    </message>
    <message>
        <source>%1 holds no graph. It is truncated, or is not an ONNX model.</source>
        <translation>%1 にグラフがありません。途中で切れているか、ONNX モデルではありません。</translation>
    </message>
    <message>
        <source>%1 is truncated: it ends after %2 bytes, in the middle of the part that starts at byte %3.</source>
        <translation>%1 は途中で切れています。バイト位置 %3 から始まる部分の途中、%2 バイトで終わっています。</translation>
    </message>
    <message>
        <source>%1 is damaged at byte %2, or is not an ONNX model.</source>
        <translation>%1 はバイト位置 %2 で破損しているか、ONNX モデルではありません。</translation>
    </message>
    <message>
        <source>a Git LFS pointer; fetch the real file with &apos;git lfs pull&apos;</source>
        <translation>Git LFS のポインター。&apos;git lfs pull&apos; で実際のファイルを取得してください</translation>
    </message>
    <message>
        <source>ONNX&apos;s text syntax; give the file the suffix .onnxtxt</source>
        <translation>ONNX のテキスト構文。拡張子を .onnxtxt にしてください</translation>
    </message>
    <message>
        <source>ONNX&apos;s textproto form; give the file the suffix .textproto</source>
        <translation>ONNX の textproto 形式。拡張子を .textproto にしてください</translation>
    </message>
    <message>
        <source>an HTML page or XML; the download may have failed</source>
        <translation>HTML ページまたは XML。ダウンロードに失敗した可能性があります</translation>
    </message>
    <message>
        <source>JSON text; if that is a model, give the file the suffix .json</source>
        <translation>JSON テキスト。モデルであれば拡張子を .json にしてください</translation>
    </message>
    <message>
        <source>a PyTorch checkpoint; export it with torch.onnx.export</source>
        <translation>PyTorch のチェックポイント。torch.onnx.export でエクスポートしてください</translation>
    </message>
    <message>
        <source>a ZIP archive, such as a PyTorch checkpoint</source>
        <translation>ZIP アーカイブ (PyTorch のチェックポイントなど)</translation>
    </message>
    <message>
        <source>a Python pickle, such as an older PyTorch checkpoint</source>
        <translation>Python の pickle (古い PyTorch のチェックポイントなど)</translation>
    </message>
    <message>
        <source>a TensorFlow Lite (TFLite) model</source>
        <translation>TensorFlow Lite (TFLite) のモデル</translation>
    </message>
    <message>
        <source>a model in ONNX Runtime&apos;s own .ort format</source>
        <translation>ONNX Runtime 独自の .ort 形式のモデル</translation>
    </message>
    <message>
        <source>a safetensors file, which holds weights but no graph</source>
        <translation>safetensors ファイル (重みのみでグラフなし)</translation>
    </message>
    <message>
        <source>a GGUF file, which holds weights but no graph</source>
        <translation>GGUF ファイル (重みのみでグラフなし)</translation>
    </message>
    <message>
        <source>an HDF5 file, such as a Keras model</source>
        <translation>HDF5 ファイル (Keras のモデルなど)</translation>
    </message>
    <message>
        <source>a gzip archive; unpack it first</source>
        <translation>gzip アーカイブ。先に展開してください</translation>
    </message>
    <message>
        <source>a single tensor, which can be used as a model&apos;s input</source>
        <translation>単独のテンソル (モデルの入力として使用可能)</translation>
    </message>
    <message>
        <source>It is not a NumPy array.</source>
        <translation>NumPy 配列ではありません。</translation>
    </message>
    <message>
        <source>Its header is truncated.</source>
        <translation>ヘッダーの途中で切れています。</translation>
    </message>
    <message>
        <source>It is not a plain array of numbers or strings.</source>
        <translation>数値や文字列の単純な配列ではありません。</translation>
    </message>
    <message>
        <source>It holds pickled Python objects, which Graft does not load.</source>
        <translation>pickle 化された Python オブジェクトが含まれています。Graft はこれを読み込みません。</translation>
    </message>
    <message>
        <source>Its type &apos;%1&apos; has no counterpart in ONNX.</source>
        <translation>型 &apos;%1&apos; に対応する型が ONNX にありません。</translation>
    </message>
    <message>
        <source>It is truncated: it has too few bytes for the shape %1.</source>
        <translation>途中で切れています。形状 %1 に対してバイト数が足りません。</translation>
    </message>
    <message>
        <source>It is truncated, or is not an .npz archive.</source>
        <translation>途中で切れているか、.npz アーカイブではありません。</translation>
    </message>
    <message>
        <source>It unpacks to more than %1.</source>
        <translation>展開後のサイズが %1 を超えます。</translation>
    </message>
    <message>
        <source>In the array &apos;%1&apos;: %2</source>
        <translation>配列 &apos;%1&apos;: %2</translation>
    </message>
    <message>
        <source>It holds no NumPy arrays.</source>
        <translation>NumPy 配列が含まれていません。</translation>
    </message>
    <message>
        <source>The weights are in %1, which must stay beside the model.</source>
        <translation>重みは %1 にあります。このファイルはモデルと同じ場所に置いてください。</translation>
    </message>
    <message>
        <source>%1 The saved model still refers to it.</source>
        <translation>%1 保存したモデルは引き続きこれを参照します。</translation>
    </message>
    <message>
        <source>Cannot write %1: even without its weights the model is over ONNX&apos;s limit of 2 GB.</source>
        <translation>%1 に書き込めません: 重みを除いても、モデルが ONNX の上限の 2 GB を超えています。</translation>
    </message>
    <message>
        <source>It has no rows of values.</source>
        <translation>値の行がありません。</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n line(s) above the table.</source>
        <translation>
            <numerusform>表の前にある %n 行をスキップしました。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: the mark in &apos;%2&apos; may be a decimal mark or a thousands separator. Specify the decimal mark.</source>
        <translation>%1: &apos;%2&apos; の記号は小数点とも桁区切りとも解釈できます。小数点の記号を指定してください。</translation>
    </message>
    <message>
        <source>The decimal mark is a comma.</source>
        <translation>小数点の記号はカンマです。</translation>
    </message>
    <message>
        <source>Most lines have fewer cells than the first lines, which have %1.</source>
        <translation>大半の行のセル数が、先頭部分の %1 個より少なくなっています。</translation>
    </message>
    <message numerus="yes">
        <source>Line %1 has %n cell(s), and the other lines have %2.</source>
        <translation>
            <numerusform>%1 行目のセルは %n 個ですが、他の行は %2 個です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1, column %2</source>
        <translation>%1 行 %2 列</translation>
    </message>
    <message>
        <source>A map needs one number or text for each key.</source>
        <translation>マップには、キーごとに数値かテキストが 1 つ必要です。</translation>
    </message>
    <message>
        <source>Cannot read %1. It is truncated, or holds no %2.</source>
        <translation>%1 を読み込めません。途中で切れているか、%2 が含まれていません。</translation>
    </message>
    <message>
        <source>The helper program %1 crashed or was killed. It will be restarted when it is needed.</source>
        <translation>補助プログラム %1 がクラッシュしたか、強制終了されました。次の処理で再起動します。</translation>
    </message>
    <message>
        <source>The helper program %1 exited with status %2. It will be restarted when it is needed.</source>
        <translation>補助プログラム %1 がステータス %2 で終了しました。次の処理で再起動します。</translation>
    </message>
    <message>
        <source>The helper program %1 cannot be started: %2.</source>
        <translation>補助プログラム %1 を起動できません: %2。</translation>
    </message>
    <message>
        <source>The helper program %1 took too long, and was stopped.</source>
        <translation>補助プログラム %1 は時間がかかりすぎたため、停止しました。</translation>
    </message>
    <message>
        <source>The helper program %1 stopped responding, and was ended.</source>
        <translation>補助プログラム %1 が応答しなくなったため、停止しました。</translation>
    </message>
    <message>
        <source>Graphviz could not lay out a part of the graph.</source>
        <translation>Graphviz でグラフの一部をレイアウトできませんでした。</translation>
    </message>
    <message numerus="yes">
        <source>%n value(s)</source>
        <translation>
            <numerusform>%n 個の値</numerusform>
        </translation>
    </message>
    <message>
        <source>not defined</source>
        <translation>未定義</translation>
    </message>
    <message>
        <source>from outside</source>
        <translation>外部から</translation>
    </message>
    <message>
        <source>computed</source>
        <translation>計算値</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) ›</source>
        <translation>
            <numerusform>%n ノード ›</numerusform>
        </translation>
    </message>
    <message>
        <source>function</source>
        <translation>関数</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>ほか %1 件</translation>
    </message>
    <message>
        <source>Part of the graph is placed without Graphviz. %1</source>
        <translation>グラフの一部は Graphviz を使わずに配置されています。%1</translation>
    </message>
    <message>
        <source>%1 must be a JSON object.</source>
        <translation>%1 はオブジェクトではありません。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not an element type.</source>
        <translation>&apos;%1&apos; は要素の型ではありません。</translation>
    </message>
    <message>
        <source>%1 must have one condition.</source>
        <translation>%1 には条件が 1 つ必要です。</translation>
    </message>
    <message>
        <source>It needs a newer version of Graft.</source>
        <translation>より新しい Graft が必要です。</translation>
    </message>
    <message>
        <source>%1, step %2</source>
        <translation>%1、ステップ %2</translation>
    </message>
    <message>
        <source>It has no steps.</source>
        <translation>ステップがありません。</translation>
    </message>
    <message>
        <source>Not checked, since verification is turned off.</source>
        <translation>検証がオフのため、チェックしていません。</translation>
    </message>
    <message>
        <source>The model is unchanged.</source>
        <translation>モデルは変更されていません。</translation>
    </message>
    <message>
        <source>Step %1 (%2): %3</source>
        <translation>ステップ %1 (%2): %3</translation>
    </message>
    <message numerus="yes">
        <source>Stored %n shape(s).</source>
        <translation>
            <numerusform>%n 個の形状を格納しました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stripped %n shape(s).</source>
        <translation>
            <numerusform>%n 個の形状を除去しました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Kept %n shape(s) after custom operators, which cannot be inferred.</source>
        <translation>
            <numerusform>カスタム演算子の後にある %n 個の形状は、他から推論できないため残しました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stripped %n doc string(s).</source>
        <translation>
            <numerusform>%n 個の doc string を除去しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Store shapes</source>
        <translation>形状を格納</translation>
    </message>
    <message>
        <source>Writes the inferred type of every intermediate value into the model.</source>
        <translation>すべての中間値について、推論した型をモデルに書き込みます。</translation>
    </message>
    <message>
        <source>Strip shapes</source>
        <translation>形状を除去</translation>
    </message>
    <message>
        <source>Drops the declared types of intermediate values.</source>
        <translation>中間値の型の宣言を取り除きます。</translation>
    </message>
    <message>
        <source>Strip doc strings</source>
        <translation>doc string を除去</translation>
    </message>
    <message>
        <source>Drops all doc strings, and PyTorch&apos;s stack traces, which may hold private paths.</source>
        <translation>すべての doc string と、非公開のパスを含むおそれのある PyTorch のスタックトレースを取り除きます。</translation>
    </message>
    <message>
        <source>Inlining the functions would create over %1 nodes.</source>
        <translation>関数をインライン展開すると、ノード数が %1 を超えます。</translation>
    </message>
    <message>
        <source>No function is called.</source>
        <translation>呼び出されている関数はありません。</translation>
    </message>
    <message numerus="yes">
        <source>Inlined %n call(s).</source>
        <translation>
            <numerusform>%n 個の呼び出しをインライン展開しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Inline functions</source>
        <translation>関数をインライン展開</translation>
    </message>
    <message>
        <source>Replaces each call of a local function by the function&apos;s nodes.</source>
        <translation>ローカル関数の各呼び出しを、その関数のノードで置き換えます。</translation>
    </message>
    <message>
        <source>No two nodes share a name.</source>
        <translation>名前が重複するノードはありません。</translation>
    </message>
    <message numerus="yes">
        <source>Renamed %n node(s).</source>
        <translation>
            <numerusform>%n 個のノードの名前を変更しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Name the nodes</source>
        <translation>ノードに名前を付ける</translation>
    </message>
    <message>
        <source>Gives every node a unique name, based on its operator if it has none.</source>
        <translation>すべてのノードに一意の名前を付けます。名前がない場合は演算子名を使います。</translation>
    </message>
    <message>
        <source>Make node names unique</source>
        <translation>ノード名を一意にする</translation>
    </message>
    <message>
        <source>Adds a suffix to repeated node names, which ONNX Runtime refuses.</source>
        <translation>ONNX Runtime が受け付けない重複したノード名に、接尾辞を付けます。</translation>
    </message>
    <message>
        <source>Also name the nodes that have no name, after their operator.</source>
        <translation>名前のないノードにも、演算子名に基づく名前を付けます。</translation>
    </message>
    <message numerus="yes">
        <source>Removed %n node(s).</source>
        <translation>
            <numerusform>%n 個のノードを削除しました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed %n initializer(s).</source>
        <translation>
            <numerusform>%n 個の初期化子を削除しました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed %n function(s).</source>
        <translation>
            <numerusform>%n 個の関数を削除しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Everything in the model is used.</source>
        <translation>モデルに未使用の部分はありません。</translation>
    </message>
    <message>
        <source>Remove unused parts</source>
        <translation>未使用部分を削除</translation>
    </message>
    <message>
        <source>Drops the nodes, weights and functions that no output needs.</source>
        <translation>どの出力にも必要のないノード、重み、関数を取り除きます。</translation>
    </message>
    <message>
        <source>The nodes cannot be sorted: &apos;%1&apos; is part of a cycle.</source>
        <translation>ノードをソートできません: &apos;%1&apos; が循環に含まれています。</translation>
    </message>
    <message>
        <source>The nodes are sorted already.</source>
        <translation>ノードはソート済みです。</translation>
    </message>
    <message numerus="yes">
        <source>Sorted the nodes of %n graph(s).</source>
        <translation>
            <numerusform>%n 個のグラフのノードをソートしました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Sort the nodes</source>
        <translation>ノードをソート</translation>
    </message>
    <message>
        <source>Lists every node after those that it reads from, as ONNX requires, and otherwise keeps their order.</source>
        <translation>ONNX の規定どおり、各ノードをその入力元より後に並べます。それ以外の順序は保ちます。</translation>
    </message>
    <message>
        <source>Graft supports the opsets from %1 to %2, so it cannot convert to %3.</source>
        <translation>Graft が変換できる opset は %1 ～ %2 です。%3 には変換できません。</translation>
    </message>
    <message>
        <source>The model is at opset %1 already.</source>
        <translation>モデルはすでに opset %1 です。</translation>
    </message>
    <message>
        <source>The model cannot be converted to opset %1. %2</source>
        <translation>モデルを opset %1 に変換できません。%2</translation>
    </message>
    <message numerus="yes">
        <source>Converted from opset %1 to %2, which affects %n node(s).</source>
        <translation>
            <numerusform>opset %1 から %2 に変換しました。演算子のバージョンが変わるノードは %n 個です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Raised the IR version to %1.</source>
        <translation>IR バージョンを %1 に上げました。</translation>
    </message>
    <message>
        <source>Convert to opset %1</source>
        <translation>opset %1 に変換</translation>
    </message>
    <message>
        <source>Convert the opset</source>
        <translation>opset を変換</translation>
    </message>
    <message>
        <source>Converts the model to a newer or older opset. An operator that the opset lacks is expanded.</source>
        <translation>モデルの opset を上げ下げします。変換先にない演算子は、他の演算子に展開します。</translation>
    </message>
    <message>
        <source>The version of the standard domain, from 7 on.</source>
        <translation>標準ドメインのバージョンです (7 以上)。</translation>
    </message>
    <message numerus="yes">
        <source>Limited %n constant(s) to ±65504, the range of float16.</source>
        <translation>
            <numerusform>%n 個の定数を、float16 の範囲である ±65504 に制限しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 &apos;%2&apos; reaches %3, which overflows float16, although the CPU runtime would hide that. Add it and the nodes that read it to the option &apos;keep&apos;.</source>
        <translation>%1 &apos;%2&apos; は %3 に達し、float16 ではオーバーフローします (CPU ランタイムでは表面化しません)。これと、これを読むノードを keep に指定してください。</translation>
    </message>
    <message>
        <source>Not all intermediate values could be checked against the range of float16: %1</source>
        <translation>一部の中間値は、float16 の範囲に収まるか確認できませんでした: %1</translation>
    </message>
    <message>
        <source>The loss &apos;%1&apos; keeps its type, since squares overflow float16.</source>
        <translation>二乗は float16 でオーバーフローするため、損失 &apos;%1&apos; の型は変更しません。</translation>
    </message>
    <message>
        <source>No node or operator is called %1.</source>
        <translation>%1 という名前のノードや演算子はありません。</translation>
    </message>
    <message>
        <source>All floats are %1 already.</source>
        <translation>浮動小数点はすでにすべて %1 です。</translation>
    </message>
    <message>
        <source>ONNX Runtime lacks %1 in float64, so those nodes keep their type, with Casts around them.</source>
        <translation>ONNX Runtime には float64 の %1 がないため、それらのノードは型を保ち、前後に Cast を置きます。</translation>
    </message>
    <message>
        <source>Convert to %1</source>
        <translation>%1 に変換</translation>
    </message>
    <message>
        <source>To</source>
        <translation>変換先</translation>
    </message>
    <message>
        <source>The type for all floats.</source>
        <translation>すべての浮動小数点に使う型です。</translation>
    </message>
    <message>
        <source>Convert the precision</source>
        <translation>精度を変換</translation>
    </message>
    <message>
        <source>Converts all floats to another type. For float16 it also checks the range of every intermediate value.</source>
        <translation>すべての浮動小数点の型を変更します。float16 では、すべての中間値の範囲も確認します。</translation>
    </message>
    <message>
        <source>Keep inputs and outputs</source>
        <translation>入力/出力を維持</translation>
    </message>
    <message>
        <source>Inputs and outputs keep their types, through Cast nodes.</source>
        <translation>Cast を使って元の型を保ちます。</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>維持</translation>
    </message>
    <message>
        <source>Nodes or operators that keep their old type.</source>
        <translation>元の型のまま計算するノードまたは演算子です。</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>許容誤差</translation>
    </message>
    <message>
        <source>ONNX has no expansion for it, or the expansion needs types that are not known.</source>
        <translation>より単純な演算子による定義が ONNX にないか、定義に必要な型が不明です。</translation>
    </message>
    <message>
        <source>ONNX defines it by operators that need opset %1. %2</source>
        <translation>ONNX の定義には、opset %1 が必要な演算子が使われています。%2</translation>
    </message>
    <message>
        <source>The model has no such operator.</source>
        <translation>モデルに該当する演算子はありません。</translation>
    </message>
    <message>
        <source>Expand operators</source>
        <translation>演算子を展開</translation>
    </message>
    <message>
        <source>Replaces composite operators by simpler ones: those that ONNX defines by a function, the composite reductions, Expand and Trilu.</source>
        <translation>複合的な演算子を、より単純な演算子に置き換えます。対象は、ONNX が関数で定義する演算子、複合リダクション、Expand、Trilu です。</translation>
    </message>
    <message>
        <source>Operators</source>
        <translation>演算子</translation>
    </message>
    <message>
        <source>The operators to expand. By default, all but the most common, such as Relu and Softmax.</source>
        <translation>対象の演算子です。既定では、Relu や Softmax などごく一般的なものを除くすべてです。</translation>
    </message>
    <message>
        <source>Sqrt, Log and Exp take no integers.</source>
        <translation>Sqrt、Log、Exp は整数を受け付けません。</translation>
    </message>
    <message>
        <source>Its expansion needs numeric inputs and opset 9.</source>
        <translation>数値型と、opset 9 の ConstantOfShape が必要です。</translation>
    </message>
    <message>
        <source>Its length is not positive.</source>
        <translation>長さが正の値ではありません。</translation>
    </message>
    <message>
        <source>Before opset 11, this needs a fixed length that is not too large.</source>
        <translation>opset 11 より前では、長さが固定で、大きすぎないことが必要です。</translation>
    </message>
    <message>
        <source>The last axis of its input is not known to be 1 or 2.</source>
        <translation>入力の最後の軸が 1 または 2 であることを確認できません。</translation>
    </message>
    <message>
        <source>The model has no DFT or STFT node.</source>
        <translation>モデルに DFT ノードも STFT ノードもありません。</translation>
    </message>
    <message>
        <source>Lower DFT and STFT</source>
        <translation>DFT と STFT を分解</translation>
    </message>
    <message>
        <source>Replaces them by real arithmetic, for runtimes without FFT or complex numbers.</source>
        <translation>FFT や複素数のないランタイム向けに、実数演算に変換します。</translation>
    </message>
    <message>
        <source>Its input %1 must be a constant at opset %2. Running simplify first may help.</source>
        <translation>入力 %1 は計算値ですが、opset %2 では定数である必要があります。simplify で解決する場合があります。</translation>
    </message>
    <message>
        <source>Before opset 16, it samples at different positions.</source>
        <translation>opset 16 より前では、サンプリング位置が異なります。</translation>
    </message>
    <message>
        <source>At opset 8 it has a batch axis, and later it has none.</source>
        <translation>opset 8 ではバッチ軸がありますが、それより後ではありません。</translation>
    </message>
    <message>
        <source>Before opset 13 there is only one scale for a tensor.</source>
        <translation>opset 13 より前では、スケールはテンソルごとに 1 つだけです。</translation>
    </message>
    <message>
        <source>Before opset 11 it takes only scales, asymmetric coordinates and rounding down.</source>
        <translation>opset 11 より前では、scales、asymmetric 座標、切り捨てのみ使用できます。</translation>
    </message>
    <message>
        <source>Its attribute &apos;%1&apos; cannot become an input.</source>
        <translation>属性 &apos;%1&apos; は入力に変換できません。</translation>
    </message>
    <message>
        <source>At opset %1 it has no attribute %2 = %3.</source>
        <translation>opset %1 には属性 %2 = %3 がありません。</translation>
    </message>
    <message>
        <source>At opset %1 it has no input %2.</source>
        <translation>opset %1 には入力 %2 がありません。</translation>
    </message>
    <message>
        <source>At opset %1 it does not accept %2.</source>
        <translation>opset %1 では %2 を受け付けません。</translation>
    </message>
    <message>
        <source>At opset %1 it cannot produce %2.</source>
        <translation>opset %1 では %2 を出力しません。</translation>
    </message>
    <message>
        <source>At opset %1 it has fewer outputs.</source>
        <translation>opset %1 では出力の数が少なくなります。</translation>
    </message>
    <message>
        <source>Opset %1 has no such operator, and Graft has no expansion for it.</source>
        <translation>opset %1 にこの演算子はなく、Graft で展開することもできません。</translation>
    </message>
    <message>
        <source>The output &apos;%1&apos; is a %2, which a Cast cannot convert back. Set keep_io to false.</source>
        <translation>出力 &apos;%1&apos; は %2 のため、Cast では型を維持できません。keep_io を false にしてください。</translation>
    </message>
    <message>
        <source>The type of &apos;%1&apos; is not known, so it cannot be converted. Declare it first.</source>
        <translation>&apos;%1&apos; の型が不明なため、変換できません。先に型を宣言してください。</translation>
    </message>
    <message>
        <source>No weight was quantized.</source>
        <translation>量子化された重みはありません。</translation>
    </message>
    <message numerus="yes">
        <source>Quantized %n weight(s), which saves %1. The largest error is %2, in &apos;%3&apos;.</source>
        <translation>
            <numerusform>%n 個の重みを量子化し、%1 削減しました。最大誤差は &apos;%3&apos; の %2 です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Skipped %1. %2</source>
        <translation>%1 は変更しませんでした。%2</translation>
    </message>
    <message>
        <source>It has fewer elements than min_elements.</source>
        <translation>要素数が min_elements 未満です。</translation>
    </message>
    <message>
        <source>It is listed as an input, or the opset is below 7. Run simplify or convert-opset first.</source>
        <translation>入力として登録されているか、opset が 7 未満です。simplify または convert-opset で解決できます。</translation>
    </message>
    <message>
        <source>It holds NaN or infinity.</source>
        <translation>NaN または無限大が含まれています。</translation>
    </message>
    <message>
        <source>Quantize weights to int8</source>
        <translation>重みを int8 に量子化</translation>
    </message>
    <message>
        <source>Stores the weights of layers and embeddings in 8 bits, with a scale for each channel.</source>
        <translation>層と埋め込みの重みを、チャネルごとのスケール付きで 8 ビットで格納します。</translation>
    </message>
    <message>
        <source>Minimum elements</source>
        <translation>最小要素数</translation>
    </message>
    <message>
        <source>Smaller weights stay as they are.</source>
        <translation>これより小さい重みは変更しません。</translation>
    </message>
    <message>
        <source>It has %1 inputs, and the replacement takes %2.</source>
        <translation>入力は %1 個ですが、置換後のモデルの入力は %2 個です。</translation>
    </message>
    <message>
        <source>It has %1 outputs, and the replacement gives %2.</source>
        <translation>出力は %1 個ですが、置換後のモデルの出力は %2 個です。</translation>
    </message>
    <message>
        <source>The model has no %1 node.</source>
        <translation>モデルに %1 ノードはありません。</translation>
    </message>
    <message>
        <source>Replace %1</source>
        <translation>%1 を置換</translation>
    </message>
    <message>
        <source>Replace an operator</source>
        <translation>演算子を置換</translation>
    </message>
    <message>
        <source>Replaces each node of an operator by another model, with inputs and outputs bound by position.</source>
        <translation>指定した演算子の各ノードを別のモデルで置き換えます。入力と出力は位置で対応付けます。</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>演算子</translation>
    </message>
    <message>
        <source>Such as Gelu, or com.microsoft.Gelu for that domain alone.</source>
        <translation>例: Gelu。ドメインを限定する場合は com.microsoft.Gelu のように指定します。</translation>
    </message>
    <message>
        <source>The model that replaces each node.</source>
        <translation>代わりに使うモデルです。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2, and this block takes floats with at least one axis.</source>
        <translation>&apos;%1&apos; は %2 ですが、このブロックには軸が 1 つ以上ある浮動小数点が必要です。</translation>
    </message>
    <message>
        <source>This block needs opset 11. Run the rewrite convert-opset first.</source>
        <translation>このブロックには opset 11 が必要です。書き換え convert-opset で変換できます。</translation>
    </message>
    <message>
        <source>Make outputs</source>
        <translation>出力にする</translation>
    </message>
    <message>
        <source>Makes the block&apos;s results outputs of the model.</source>
        <translation>ブロックの結果をモデルの出力にします。</translation>
    </message>
    <message>
        <source>Signal → magnitude and phase</source>
        <translation>信号 → 振幅と位相</translation>
    </message>
    <message>
        <source>Adds the one-sided spectrum of a real signal, along its last axis, without complex numbers.</source>
        <translation>実信号の最後の軸に沿った片側スペクトルを、複素数を使わずに追加します。</translation>
    </message>
    <message>
        <source>Signal</source>
        <translation>信号</translation>
    </message>
    <message>
        <source>The samples.</source>
        <translation>サンプル列です。</translation>
    </message>
    <message>
        <source>Magnitude and phase → signal</source>
        <translation>振幅と位相 → 信号</translation>
    </message>
    <message>
        <source>Adds the real signal that has this one-sided spectrum, without complex numbers.</source>
        <translation>この片側スペクトルを持つ実信号を、複素数を使わずに追加します。</translation>
    </message>
    <message>
        <source>Magnitude</source>
        <translation>振幅</translation>
    </message>
    <message>
        <source>With the bins on its last axis.</source>
        <translation>最後の軸が周波数ビンです。</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>位相</translation>
    </message>
    <message>
        <source>In radians.</source>
        <translation>単位はラジアンです。</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>長さ</translation>
    </message>
    <message>
        <source>The length of the signal; 2 × (bins − 1) by default.</source>
        <translation>信号の長さです。既定は 2 × (ビン数 − 1) です。</translation>
    </message>
    <message>
        <source>A node needs an operator.</source>
        <translation>ノードには演算子が必要です。</translation>
    </message>
    <message>
        <source>Input %1 of &apos;%2&apos; is not &apos;%3&apos;.</source>
        <translation>&apos;%2&apos; の入力 %1 は &apos;%3&apos; ではありません。</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 を追加</translation>
    </message>
    <message>
        <source>Insert %1</source>
        <translation>%1 を挿入</translation>
    </message>
    <message>
        <source>Change %1 to %2</source>
        <translation>%1 を %2 に変更</translation>
    </message>
    <message>
        <source>Dropped the attribute &apos;%1&apos;.</source>
        <translation>属性 &apos;%1&apos; を削除しました。</translation>
    </message>
    <message>
        <source>Dropped the input &apos;%1&apos;.</source>
        <translation>入力 &apos;%1&apos; を削除しました。</translation>
    </message>
    <message>
        <source>Dropped the output &apos;%1&apos;.</source>
        <translation>出力 &apos;%1&apos; を削除しました。</translation>
    </message>
    <message>
        <source>Such as Relu.</source>
        <translation>例: Relu。</translation>
    </message>
    <message>
        <source>Domain</source>
        <translation>ドメイン</translation>
    </message>
    <message>
        <source>Empty for ONNX&apos;s standard operators.</source>
        <translation>ONNX の標準演算子では空にします。</translation>
    </message>
    <message>
        <source>Add a node</source>
        <translation>ノードを追加</translation>
    </message>
    <message>
        <source>Adds a node, either unconnected or inserted after a value.</source>
        <translation>ノードを単独で追加するか、値の後に挿入します。</translation>
    </message>
    <message>
        <source>Domain version</source>
        <translation>ドメインのバージョン</translation>
    </message>
    <message>
        <source>For a domain that the model does not import yet.</source>
        <translation>モデルがまだインポートしていないドメインに使います。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>The node&apos;s name.</source>
        <translation>ノードの名前です。</translation>
    </message>
    <message>
        <source>The values that it reads.</source>
        <translation>ノードが読む値です。</translation>
    </message>
    <message>
        <source>Names for its outputs.</source>
        <translation>出力に付ける名前です。</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>After</source>
        <translation>直前の値</translation>
    </message>
    <message>
        <source>The new node reads this value, and the value&apos;s readers then read the new node.</source>
        <translation>新しいノードがこの値を読み、この値を読んでいたノードは新しいノードの出力を読みます。</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>直後のノード</translation>
    </message>
    <message>
        <source>Limits &apos;after&apos; to one input of this node.</source>
        <translation>&apos;after&apos; をこのノードの 1 つの入力に限定します。</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>スロット</translation>
    </message>
    <message>
        <source>That input&apos;s position.</source>
        <translation>その入力の位置です。</translation>
    </message>
    <message>
        <source>Only the output</source>
        <translation>出力のみ</translation>
    </message>
    <message>
        <source>Limits &apos;after&apos; to the graph&apos;s output of that name.</source>
        <translation>&apos;after&apos; を同名のグラフ出力に限定します。</translation>
    </message>
    <message>
        <source>Change the operator</source>
        <translation>演算子を変更</translation>
    </message>
    <message>
        <source>Gives a node another operator, and keeps the inputs and attributes that still fit.</source>
        <translation>ノードの演算子を変更します。引き続き使える入力と属性は残します。</translation>
    </message>
    <message>
        <source>The part needs at least one output.</source>
        <translation>抽出する部分には出力が 1 つ以上必要です。</translation>
    </message>
    <message>
        <source>The part also needs the input &apos;%1&apos;.</source>
        <translation>抽出する部分には入力 &apos;%1&apos; も必要です。</translation>
    </message>
    <message>
        <source>Extract a part</source>
        <translation>一部を抽出</translation>
    </message>
    <message>
        <source>Keeps the part of the model between some values.</source>
        <translation>モデルのうち、指定した値の間の部分だけを残します。</translation>
    </message>
    <message>
        <source>The values where the part starts; by default, the model&apos;s inputs.</source>
        <translation>抽出の始点です。既定はモデルの入力です。</translation>
    </message>
    <message>
        <source>The values where the part ends; by default, the model&apos;s outputs.</source>
        <translation>抽出の終点です。既定はモデルの出力です。</translation>
    </message>
    <message>
        <source>A weight needs a number for each dimension, and &apos;%1&apos; is %2.</source>
        <translation>重みは各次元が数値である必要がありますが、&apos;%1&apos; は %2 です。</translation>
    </message>
    <message>
        <source>Add the input %1</source>
        <translation>入力 %1 を追加</translation>
    </message>
    <message>
        <source>Add the weight %1</source>
        <translation>重み %1 を追加</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is an output already.</source>
        <translation>&apos;%1&apos; はすでに出力です。</translation>
    </message>
    <message>
        <source>Its shape is not known yet.</source>
        <translation>形状はまだ不明です。</translation>
    </message>
    <message>
        <source>Add the output %1</source>
        <translation>出力 %1 を追加</translation>
    </message>
    <message>
        <source>The graph has no input or output &apos;%1&apos; with a declared type.</source>
        <translation>グラフに、型が宣言された入力または出力 &apos;%1&apos; はありません。</translation>
    </message>
    <message>
        <source>Retype %1</source>
        <translation>%1 の型を変更</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not among the values to reorder.</source>
        <translation>&apos;%1&apos; は並べ替える値に含まれていません。</translation>
    </message>
    <message>
        <source>The graph has no input &apos;%1&apos;.</source>
        <translation>グラフに入力 &apos;%1&apos; はありません。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a weight already.</source>
        <translation>&apos;%1&apos; はすでに重みです。</translation>
    </message>
    <message>
        <source>Turn %1 into a weight</source>
        <translation>%1 を重みに変換</translation>
    </message>
    <message>
        <source>&apos;%1&apos; belongs to an enclosing graph. Edit it there.</source>
        <translation>&apos;%1&apos; は外側のグラフに属しています。そちらで編集してください。</translation>
    </message>
    <message>
        <source>Turn %1 into an input</source>
        <translation>%1 を入力に変換</translation>
    </message>
    <message>
        <source>The value&apos;s name.</source>
        <translation>値の名前です。</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>A number or a name for each dimension.</source>
        <translation>次元ごとの数値または名前です。</translation>
    </message>
    <message>
        <source>A number for each dimension.</source>
        <translation>次元ごとの数値です。</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>ノード</translation>
    </message>
    <message>
        <source>A node that should read it.</source>
        <translation>これを読むノードです。</translation>
    </message>
    <message>
        <source>The position of that node&apos;s input.</source>
        <translation>そのノードの入力の位置です。</translation>
    </message>
    <message>
        <source>Add an input</source>
        <translation>入力を追加</translation>
    </message>
    <message>
        <source>Adds an input to the graph.</source>
        <translation>グラフに入力を追加します。</translation>
    </message>
    <message>
        <source>Add a weight</source>
        <translation>重みを追加</translation>
    </message>
    <message>
        <source>Adds an initializer.</source>
        <translation>初期化子を追加します。</translation>
    </message>
    <message>
        <source>Add an output</source>
        <translation>出力を追加</translation>
    </message>
    <message>
        <source>Exposes an intermediate value, with its type and shape.</source>
        <translation>中間値を、型と形状を付けて出力にします。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>The value to expose.</source>
        <translation>出力にする値です。</translation>
    </message>
    <message>
        <source>Change the type</source>
        <translation>型を変更</translation>
    </message>
    <message>
        <source>Declares another type or shape for an input or an output. To update constants too, use set-shape.</source>
        <translation>入力または出力の型や形状の宣言を変更します。定数は変更しません。定数も変更するには set-shape を使います。</translation>
    </message>
    <message>
        <source>Reorder inputs and outputs</source>
        <translation>入力/出力を並べ替え</translation>
    </message>
    <message>
        <source>Puts the inputs and the outputs in another order.</source>
        <translation>入力と出力の順序を変更します。</translation>
    </message>
    <message>
        <source>In their new order.</source>
        <translation>新しい順序で指定します。</translation>
    </message>
    <message>
        <source>Turn an input into a weight</source>
        <translation>入力を重みに変換</translation>
    </message>
    <message>
        <source>Replaces an input by an initializer.</source>
        <translation>入力を初期化子に置き換えます。</translation>
    </message>
    <message>
        <source>Turn a weight into an input</source>
        <translation>重みを入力に変換</translation>
    </message>
    <message>
        <source>Replaces an initializer or a Constant by an input.</source>
        <translation>初期化子または Constant を入力に置き換えます。</translation>
    </message>
    <message>
        <source>Raised the opset of &apos;%1&apos; from %2 to %3.</source>
        <translation>&apos;%1&apos; の opset を %2 から %3 に上げました。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2, and the other model&apos;s input &apos;%3&apos; takes %4.</source>
        <translation>&apos;%1&apos; は %2 ですが、相手のモデルの入力 &apos;%3&apos; には %4 が必要です。</translation>
    </message>
    <message>
        <source>The other model has no input &apos;%1&apos;. It has %2.</source>
        <translation>相手のモデルに入力 &apos;%1&apos; はありません。入力は %2 です。</translation>
    </message>
    <message>
        <source>Two values are connected to the input &apos;%1&apos;.</source>
        <translation>入力 &apos;%1&apos; に 2 つの値が接続されています。</translation>
    </message>
    <message>
        <source>The other model&apos;s &apos;%1&apos; is now &apos;%2&apos;, since the name was taken.</source>
        <translation>名前が使用済みのため、相手のモデルの &apos;%1&apos; を &apos;%2&apos; に変更しました。</translation>
    </message>
    <message numerus="yes">
        <source>Paste %n node(s)</source>
        <translation>
            <numerusform>%n 個のノードを貼り付け</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Duplicate %n node(s)</source>
        <translation>
            <numerusform>%n 個のノードを複製</numerusform>
        </translation>
    </message>
    <message>
        <source>The other model.</source>
        <translation>相手のモデルです。</translation>
    </message>
    <message>
        <source>Merge a model</source>
        <translation>モデルを結合</translation>
    </message>
    <message>
        <source>Joins another model to this one. The outputs that feed it are no longer outputs.</source>
        <translation>別のモデルをこのモデルに結合します。接続に使った出力は、モデルの出力ではなくなります。</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>接続</translation>
    </message>
    <message>
        <source>For each output of this model, the input of the other that it feeds.</source>
        <translation>このモデルの各出力について、接続先となる相手のモデルの入力を指定します。</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>Adds another model&apos;s nodes and weights. Its inputs read the values of the same names.</source>
        <translation>別のモデルのノードと重みを追加します。その入力は同名の値を読みます。</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>Adds copies of nodes, with copies of their weights.</source>
        <translation>ノードのコピーを、重みのコピーとともに追加します。</translation>
    </message>
    <message>
        <source>Cast &apos;%1&apos; from %2 to %3.</source>
        <translation>&apos;%1&apos; を %2 から %3 にキャストしました。</translation>
    </message>
    <message>
        <source>Imported the domain &apos;%1&apos; at version %2.</source>
        <translation>ドメイン &apos;%1&apos; をバージョン %2 でインポートしました。</translation>
    </message>
    <message>
        <source>Cast mistyped initializers</source>
        <translation>型違いの初期化子をキャスト</translation>
    </message>
    <message>
        <source>Casts each initializer to the type that its declaration or its reader requires.</source>
        <translation>各初期化子を、宣言や参照元のノードが求める型にキャストします。</translation>
    </message>
    <message>
        <source>Refresh declared shapes</source>
        <translation>形状の宣言を更新</translation>
    </message>
    <message>
        <source>Updates the declared types of outputs and intermediate values to the inferred ones.</source>
        <translation>出力と中間値の宣言を、推論結果に合わせます。</translation>
    </message>
    <message>
        <source>Add missing opset imports</source>
        <translation>不足する opset インポートを追加</translation>
    </message>
    <message>
        <source>Imports each domain that a node uses.</source>
        <translation>ノードが使用している各ドメインをインポートします。</translation>
    </message>
    <message>
        <source>The version of &apos;%1&apos; must be a whole number from 1, not %2.</source>
        <translation>&apos;%1&apos; のバージョンは、%2 ではなく 1 以上の整数にしてください。</translation>
    </message>
    <message>
        <source>Only the import has changed; no operator was converted.</source>
        <translation>変更したのはインポートのみで、演算子は変換していません。</translation>
    </message>
    <message>
        <source>Edit the opset imports</source>
        <translation>opset インポートを編集</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>メタデータ</translation>
    </message>
    <message>
        <source>Strings by key; null removes an entry.</source>
        <translation>キーごとのテキストです。null で項目を削除します。</translation>
    </message>
    <message>
        <source>Edit the model&apos;s information</source>
        <translation>モデル情報を編集</translation>
    </message>
    <message>
        <source>Sets the doc string, the producer, metadata and opset imports.</source>
        <translation>doc string、生成元、メタデータ、opset インポートを設定します。</translation>
    </message>
    <message>
        <source>Graph name</source>
        <translation>グラフ名</translation>
    </message>
    <message>
        <source>ONNX requires one.</source>
        <translation>ONNX では必須です。</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>説明</translation>
    </message>
    <message>
        <source>The model&apos;s doc string.</source>
        <translation>モデルの doc string です。</translation>
    </message>
    <message>
        <source>The program that made the model.</source>
        <translation>モデルを生成したプログラムです。</translation>
    </message>
    <message>
        <source>Producer version</source>
        <translation>生成元のバージョン</translation>
    </message>
    <message>
        <source>That program&apos;s version.</source>
        <translation>そのプログラムのバージョンです。</translation>
    </message>
    <message>
        <source>The version of ONNX&apos;s file format.</source>
        <translation>ONNX のファイル形式のバージョンです。</translation>
    </message>
    <message>
        <source>Versions by domain; null removes an import.</source>
        <translation>ドメインごとのバージョンです。null でインポートを削除します。</translation>
    </message>
    <message>
        <source>The node has no attribute &apos;%1&apos; to remove.</source>
        <translation>削除する属性 &apos;%1&apos; がノードにありません。</translation>
    </message>
    <message>
        <source>%1 has no attribute &apos;%2&apos;.</source>
        <translation>%1 に属性 &apos;%2&apos; はありません。</translation>
    </message>
    <message>
        <source>%1 has no attribute &apos;%2&apos;. It has %3.</source>
        <translation>%1 に属性 &apos;%2&apos; はありません。属性は %3 です。</translation>
    </message>
    <message>
        <source>%1 has no input %2.</source>
        <translation>%1 に入力 %2 はありません。</translation>
    </message>
    <message>
        <source>That would make a cycle: &apos;%1&apos; depends on this node.</source>
        <translation>循環が生じます: &apos;%1&apos; はこのノードに依存しています。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a dense initializer nor a Constant.</source>
        <translation>&apos;%1&apos; は密な初期化子でも Constant でもありません。</translation>
    </message>
    <message>
        <source>The node has no slot %1.</source>
        <translation>ノードにスロット %1 はありません。</translation>
    </message>
    <message>
        <source>The type of the elements.</source>
        <translation>要素の型です。</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>型</translation>
    </message>
    <message>
        <source>Set %1 of %2 to %3</source>
        <translation>%2 の %1 を %3 に設定</translation>
    </message>
    <message>
        <source>Unset %1 of %2</source>
        <translation>%2 の %1 の設定を解除</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>%1 を編集</translation>
    </message>
    <message>
        <source>Another node is named &apos;%1&apos; already.</source>
        <translation>&apos;%1&apos; という名前のノードはすでにあります。</translation>
    </message>
    <message>
        <source>Name the %1 node &apos;%2&apos;</source>
        <translation>%1 ノードの名前を &apos;%2&apos; に設定</translation>
    </message>
    <message>
        <source>A node cannot have %1 outputs.</source>
        <translation>ノードの出力を %1 個にはできません。</translation>
    </message>
    <message>
        <source>Needed only if the type cannot be derived from the operator or the value.</source>
        <translation>演算子からも値からも判断できない場合にのみ必要です。</translation>
    </message>
    <message>
        <source>Set an attribute</source>
        <translation>属性を設定</translation>
    </message>
    <message>
        <source>Sets or removes one attribute of a node.</source>
        <translation>ノードの属性を 1 つ設定または削除します。</translation>
    </message>
    <message>
        <source>The attribute&apos;s name.</source>
        <translation>属性の名前です。</translation>
    </message>
    <message>
        <source>A number, a string or a list. Leave it empty to remove the attribute.</source>
        <translation>数値、テキスト、またはリストです。空にすると属性を削除します。</translation>
    </message>
    <message>
        <source>Edit a node</source>
        <translation>ノードを編集</translation>
    </message>
    <message>
        <source>Sets a node&apos;s name, doc string, metadata or number of outputs.</source>
        <translation>ノードの名前、doc string、メタデータ、出力の数を設定します。</translation>
    </message>
    <message>
        <source>Its doc string.</source>
        <translation>ノードの doc string です。</translation>
    </message>
    <message>
        <source>How many outputs it has.</source>
        <translation>出力の数です。</translation>
    </message>
    <message>
        <source>The graph has no input or initializer &apos;%1&apos;.</source>
        <translation>グラフに入力または初期化子 &apos;%1&apos; はありません。</translation>
    </message>
    <message>
        <source>The graph has no output &apos;%1&apos;.</source>
        <translation>グラフに出力 &apos;%1&apos; はありません。</translation>
    </message>
    <message numerus="yes">
        <source>%n item(s)</source>
        <translation>
            <numerusform>%n 個の項目</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete %1 and its unused inputs</source>
        <translation>%1 とその上流を削除</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 を削除</translation>
    </message>
    <message>
        <source>The %1 node &apos;%2&apos; has no input to pass on.</source>
        <translation>%1 ノード &apos;%2&apos; には、受け渡せる入力がありません。</translation>
    </message>
    <message>
        <source>The %1 node &apos;%2&apos; cannot be bypassed, since its output &apos;%3&apos; is used too.</source>
        <translation>%1 ノード &apos;%2&apos; は、出力 &apos;%3&apos; も使われているためバイパスできません。</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%n 個のノード</numerusform>
        </translation>
    </message>
    <message>
        <source>Bypass %1</source>
        <translation>%1 をバイパス</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Deletes nodes, inputs, initializers and outputs.</source>
        <translation>ノード、入力、初期化子、出力を削除します。</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Inputs and initializers.</source>
        <translation>入力と初期化子です。</translation>
    </message>
    <message>
        <source>Values to remove from the outputs.</source>
        <translation>出力から外す値です。</translation>
    </message>
    <message>
        <source>With unused inputs</source>
        <translation>上流も含める</translation>
    </message>
    <message>
        <source>Also deletes the nodes and weights that nothing else needs.</source>
        <translation>他で使われないノードと重みも削除します。</translation>
    </message>
    <message>
        <source>Bypass</source>
        <translation>バイパス</translation>
    </message>
    <message>
        <source>Removes nodes, and passes each one&apos;s first computed input on to its readers.</source>
        <translation>ノードを削除し、各ノードの入力のうち最初の計算値を後続のノードに渡します。</translation>
    </message>
    <message>
        <source>A subgraph had a value of its own named &apos;%1&apos;; that one is now &apos;%2&apos;.</source>
        <translation>サブグラフ内に &apos;%1&apos; という名前の値があったため、そちらを &apos;%2&apos; に変更しました。</translation>
    </message>
    <message>
        <source>Rename %1 to %2</source>
        <translation>%1 の名前を %2 に変更</translation>
    </message>
    <message>
        <source>Prefix names with %1</source>
        <translation>名前に接頭辞 %1 を追加</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前を変更</translation>
    </message>
    <message>
        <source>Renames a value everywhere.</source>
        <translation>値の名前を、参照しているすべての箇所で変更します。</translation>
    </message>
    <message>
        <source>Its current name.</source>
        <translation>現在の名前です。</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>新しい名前</translation>
    </message>
    <message>
        <source>No other value may have it.</source>
        <translation>他の値と同じ名前は使えません。</translation>
    </message>
    <message>
        <source>Prefix names</source>
        <translation>名前に接頭辞を追加</translation>
    </message>
    <message>
        <source>Puts a prefix before the name of every value.</source>
        <translation>すべての値の名前の前に接頭辞を付けます。</translation>
    </message>
    <message>
        <source>Prefix</source>
        <translation>接頭辞</translation>
    </message>
    <message>
        <source>Inputs and outputs get it too.</source>
        <translation>入力と出力にも付けます。</translation>
    </message>
    <message>
        <source>Several nodes are named &apos;%1&apos;.</source>
        <translation>&apos;%1&apos; という名前のノードが複数あります。</translation>
    </message>
    <message>
        <source>The node has no &apos;%1&apos; there. It has %2.</source>
        <translation>ノードのその箇所に &apos;%1&apos; はありません。あるのは %2 です。</translation>
    </message>
    <message>
        <source>Replace %1 of %2</source>
        <translation>%2 の %1 を置換</translation>
    </message>
    <message>
        <source>With the target &apos;%1&apos;, an operation takes exactly one of: %2. This one has: %3.</source>
        <translation>対象が &apos;%1&apos; の操作には、次のうち 1 つだけを指定します: %2。この操作の指定: %3。</translation>
    </message>
    <message>
        <source>onnx2tf&apos;s permutations were written for NHWC tensors; this one was applied to the ONNX graph as it is.</source>
        <translation>onnx2tf の軸の並べ替えは NHWC テンソル向けに書かれていますが、ここでは ONNX グラフにそのまま適用しました。</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>対象</translation>
    </message>
    <message>
        <source>The part of the node to change.</source>
        <translation>ノードのどの部分を対象とするかです。</translation>
    </message>
    <message>
        <source>Replace a parameter</source>
        <translation>パラメーターを置換</translation>
    </message>
    <message>
        <source>One operation of an onnx2tf parameter replacement file.</source>
        <translation>onnx2tf のパラメーター置換ファイルの 1 操作です。</translation>
    </message>
    <message>
        <source>The name of the input, output or attribute.</source>
        <translation>入力、出力、または属性の名前です。</translation>
    </message>
    <message>
        <source>For a constant input or an attribute.</source>
        <translation>定数の入力または属性に使います。</translation>
    </message>
    <message>
        <source>Order before</source>
        <translation>入力側の軸順</translation>
    </message>
    <message>
        <source>Transposes the input.</source>
        <translation>入力を転置します。</translation>
    </message>
    <message>
        <source>Order after</source>
        <translation>出力側の軸順</translation>
    </message>
    <message>
        <source>Transposes the output.</source>
        <translation>出力を転置します。</translation>
    </message>
    <message>
        <source>The input &apos;%1&apos; has changed with it, and is now %2.</source>
        <translation>入力 &apos;%1&apos; も連動して %2 になりました。</translation>
    </message>
    <message>
        <source>The output &apos;%1&apos; is now %2.</source>
        <translation>出力 &apos;%1&apos; は %2 になりました。</translation>
    </message>
    <message>
        <source>Set the shape of %1 to %2</source>
        <translation>%1 の形状を %2 に設定</translation>
    </message>
    <message>
        <source>The model has no tensor input &apos;%1&apos;. It has %2.</source>
        <translation>モデルにテンソル入力 &apos;%1&apos; はありません。入力は %2 です。</translation>
    </message>
    <message>
        <source>Not checked, since the original model does not run either.</source>
        <translation>元のモデルも実行できないため、確認できていません。</translation>
    </message>
    <message>
        <source>The shape cannot be %1: %2 prevents it. %3</source>
        <translation>形状を %1 にできません: %2 が妨げになっています。%3</translation>
    </message>
    <message>
        <source>the model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>The shape cannot be %1: the results at the old size would change. %2</source>
        <translation>形状を %1 にできません: 元のサイズでの結果が変わってしまいます。%2</translation>
    </message>
    <message>
        <source>The model runs at the old size, with the same results, and at another.</source>
        <translation>モデルは元のサイズで同じ結果を返し、別のサイズでも実行できます。</translation>
    </message>
    <message>
        <source>The model runs with that shape.</source>
        <translation>モデルはその形状で実行できます。</translation>
    </message>
    <message>
        <source>Set an input&apos;s shape</source>
        <translation>入力の形状を設定</translation>
    </message>
    <message>
        <source>Changes an input&apos;s shape, and the constants and declared shapes that follow from it.</source>
        <translation>入力の形状と、それに連動する定数や形状の宣言を変更します。</translation>
    </message>
    <message>
        <source>The input&apos;s name.</source>
        <translation>入力の名前です。</translation>
    </message>
    <message numerus="yes">
        <source>Changed the constant sizes of %n node(s).</source>
        <translation>
            <numerusform>%n 個のノードの定数サイズを変更しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>The output &apos;%1&apos; is computed as %2, instead of %3.</source>
        <translation>出力 &apos;%1&apos; は %3 ではなく %2 になります。</translation>
    </message>
    <message>
        <source>Warning: at the other size, %1 fails if its branch is taken. %2</source>
        <translation>警告: 別のサイズでは、その分岐を通ると %1 が失敗します。%2</translation>
    </message>
    <message>
        <source>Fill with</source>
        <translation>埋める内容</translation>
    </message>
    <message>
        <source>A constant; normal or uniform random numbers; or the range 0, 1, 2…</source>
        <translation>定数、正規乱数、一様乱数、または連番 0, 1, 2… です。</translation>
    </message>
    <message>
        <source>The constant, standard deviation, bound, step or factor.</source>
        <translation>定数、標準偏差、上下限、刻み幅、または倍率です。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>For random numbers.</source>
        <translation>乱数に使います。</translation>
    </message>
    <message>
        <source>Graft cannot scale complex numbers.</source>
        <translation>Graft は複素数をスケーリングできません。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has the shape %2, but the new values have the shape %3.</source>
        <translation>&apos;%1&apos; の形状は %2 ですが、新しい値の形状は %3 です。</translation>
    </message>
    <message>
        <source>The bias of &apos;%1&apos; could not be adjusted to a new scale.</source>
        <translation>&apos;%1&apos; に対応するバイアスを、新しいスケールに合わせられませんでした。</translation>
    </message>
    <message>
        <source>The scale of &apos;%1&apos; is shared, so it cannot be refitted.</source>
        <translation>&apos;%1&apos; のスケールは専用のものではないため、再調整できません。</translation>
    </message>
    <message>
        <source>Refitted &apos;%1&apos;. The ranges of the activations stay as they were.</source>
        <translation>&apos;%1&apos; を再調整しました。アクティベーションの範囲は変わりません。</translation>
    </message>
    <message>
        <source>Quantized &apos;%1&apos; with %2. The largest rounding error is %3.</source>
        <translation>&apos;%1&apos; を量子化しました (%2)。最大の丸め誤差は %3 です。</translation>
    </message>
    <message numerus="yes">
        <source>%n value(s) lay outside the range, and got clipped. The option &apos;refit&apos; widens the scale.</source>
        <translation>
            <numerusform>%n 個の値が範囲外のため、クリップされました。オプション &apos;refit&apos; でスケールを広げられます。</numerusform>
        </translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not quantized with a stored scale.</source>
        <translation>&apos;%1&apos; は、格納されたスケールで量子化されたものではありません。</translation>
    </message>
    <message>
        <source>The values for &apos;%1&apos; are %2, and were converted to %3.</source>
        <translation>&apos;%1&apos; 用の値は %2 のため、%3 に変換しました。</translation>
    </message>
    <message>
        <source>%1 has no array &apos;%2&apos;. Choose one of %3 with the option &apos;key&apos;.</source>
        <translation>%1 に配列 &apos;%2&apos; はありません。オプション &apos;key&apos; で %3 のいずれかを選んでください。</translation>
    </message>
    <message>
        <source>Give either a &apos;file&apos; or &apos;values&apos;.</source>
        <translation>&apos;file&apos; と &apos;values&apos; のどちらか一方を指定してください。</translation>
    </message>
    <message>
        <source>No array of %1 is named like a weight of the graph.</source>
        <translation>%1 には、グラフの重みと同名の配列がありません。</translation>
    </message>
    <message>
        <source>The graph has no weights named %1.</source>
        <translation>グラフに %1 という名前の重みはありません。</translation>
    </message>
    <message numerus="yes">
        <source>Replace %n weight(s)</source>
        <translation>
            <numerusform>%n 個の重みを置換</numerusform>
        </translation>
    </message>
    <message>
        <source>The index %1 lies outside the shape %2.</source>
        <translation>インデックス %1 は形状 %2 の範囲外です。</translation>
    </message>
    <message>
        <source>The option &apos;value&apos; takes one element.</source>
        <translation>オプション &apos;value&apos; には要素を 1 つ指定してください。</translation>
    </message>
    <message>
        <source>Clipped to %1, an error of %2.</source>
        <translation>%1 にクリップしました。誤差は %2 です。</translation>
    </message>
    <message>
        <source>Rounded to %1, an error of %2.</source>
        <translation>%1 に丸めました。誤差は %2 です。</translation>
    </message>
    <message>
        <source>Set %1%2</source>
        <translation>%1%2 を設定</translation>
    </message>
    <message>
        <source>Fill %1</source>
        <translation>%1 を値で埋める</translation>
    </message>
    <message>
        <source>Cast %1 to %2</source>
        <translation>%1 を %2 にキャスト</translation>
    </message>
    <message>
        <source>An initializer, or a Constant&apos;s output.</source>
        <translation>初期化子、または Constant の出力です。</translation>
    </message>
    <message>
        <source>Real numbers</source>
        <translation>実数</translation>
    </message>
    <message>
        <source>Refit the scale</source>
        <translation>スケールを再調整</translation>
    </message>
    <message>
        <source>Changes a quantized weight&apos;s scale so that nothing is clipped.</source>
        <translation>クリップが起きないように、量子化された重みのスケールを変更します。</translation>
    </message>
    <message>
        <source>Replace a weight</source>
        <translation>重みを置換</translation>
    </message>
    <message>
        <source>Replaces a weight&apos;s elements from a file or a list.</source>
        <translation>重みの要素を、ファイルまたはリストの内容で置き換えます。</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>An .npy, .npz, .pb or .csv file.</source>
        <translation>.npy、.npz、.pb、.csv のいずれかのファイルです。</translation>
    </message>
    <message>
        <source>Or values</source>
        <translation>または値</translation>
    </message>
    <message>
        <source>A list, flat or nested.</source>
        <translation>フラットまたは入れ子のリストです。</translation>
    </message>
    <message>
        <source>Array</source>
        <translation>配列</translation>
    </message>
    <message>
        <source>Which array of an .npz; by default the one named like the weight.</source>
        <translation>.npz 内のどの配列を使うかです。既定は重みと同名の配列です。</translation>
    </message>
    <message>
        <source>Allow another shape</source>
        <translation>形状の変更を許可</translation>
    </message>
    <message>
        <source>Lets the weight take the shape of the new values.</source>
        <translation>重みの形状を新しい値に合わせます。</translation>
    </message>
    <message>
        <source>Import weights</source>
        <translation>重みをインポート</translation>
    </message>
    <message>
        <source>An .npz file.</source>
        <translation>.npz ファイルです。</translation>
    </message>
    <message>
        <source>Set an element</source>
        <translation>要素を設定</translation>
    </message>
    <message>
        <source>Sets one element of a weight.</source>
        <translation>重みの要素を 1 つ設定します。</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>インデックス</translation>
    </message>
    <message>
        <source>A position on each axis.</source>
        <translation>各軸上の位置です。</translation>
    </message>
    <message>
        <source>A number or a string.</source>
        <translation>数値またはテキストです。</translation>
    </message>
    <message>
        <source>Fill a weight</source>
        <translation>重みを値で埋める</translation>
    </message>
    <message>
        <source>Fills a weight with a constant, random numbers or a range, or scales it.</source>
        <translation>重みを定数、乱数、連番で埋めるか、定数倍します。</translation>
    </message>
    <message>
        <source>Cast a weight</source>
        <translation>重みをキャスト</translation>
    </message>
    <message>
        <source>Stores a weight in another type. Refuses values that do not fit.</source>
        <translation>重みを別の型で格納します。型に収まらない値は拒否します。</translation>
    </message>
    <message>
        <source>%1 is not a permutation of the axes of &apos;%2&apos;, which is %3.</source>
        <translation>%1 は &apos;%2&apos; (%3) の軸の順序として正しくありません。</translation>
    </message>
    <message>
        <source>The shape of &apos;%1&apos; goes from [%2] to [%3].</source>
        <translation>&apos;%1&apos; の形状は [%2] から [%3] になります。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be either an input without an initializer, or a computed output.</source>
        <translation>&apos;%1&apos; は、初期化子のない入力か、計算される出力である必要があります。</translation>
    </message>
    <message>
        <source>Transpose %1</source>
        <translation>%1 を転置</translation>
    </message>
    <message>
        <source>Transpose before %1</source>
        <translation>%1 の前で転置</translation>
    </message>
    <message>
        <source>Transpose after %1</source>
        <translation>%1 の後で転置</translation>
    </message>
    <message>
        <source>Order of the axes</source>
        <translation>軸の順序</translation>
    </message>
    <message>
        <source>0, 2, 3, 1 turns NCHW into NHWC, and 0, 3, 1, 2 back.</source>
        <translation>0, 2, 3, 1 で NCHW から NHWC に、0, 3, 1, 2 でその逆に変換します。</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>挿入する側</translation>
    </message>
    <message>
        <source>Before one of its inputs, or after one of its outputs.</source>
        <translation>いずれかの入力の前、またはいずれかの出力の後です。</translation>
    </message>
    <message>
        <source>Transpose an input or output</source>
        <translation>入力/出力を転置</translation>
    </message>
    <message>
        <source>Changes the layout of an input or an output by adding a Transpose. Its name stays the same.</source>
        <translation>出力は元の出力を転置したものになり、入力には元の入力を転置したものを渡すようになります。名前は変わりません。</translation>
    </message>
    <message>
        <source>Input or output</source>
        <translation>入力または出力</translation>
    </message>
    <message>
        <source>Its name.</source>
        <translation>その名前です。</translation>
    </message>
    <message>
        <source>Insert a Transpose</source>
        <translation>Transpose を挿入</translation>
    </message>
    <message>
        <source>Puts a Transpose before or after a node.</source>
        <translation>ノードの前または後に Transpose を置きます。</translation>
    </message>
    <message>
        <source>The position of that input or output.</source>
        <translation>その入力または出力の位置です。</translation>
    </message>
    <message>
        <source>Disconnect %1 from %2</source>
        <translation>%1 を %2 から切断</translation>
    </message>
    <message>
        <source>Connect %1 to %2</source>
        <translation>%1 を %2 に接続</translation>
    </message>
    <message>
        <source>That would make a cycle: &apos;%1&apos; depends on &apos;%2&apos;.</source>
        <translation>循環が生じます: &apos;%1&apos; は &apos;%2&apos; に依存しています。</translation>
    </message>
    <message>
        <source>Connect %1 to the output %2</source>
        <translation>%1 を出力 %2 に接続</translation>
    </message>
    <message>
        <source>Connects a node&apos;s input to a value, or disconnects it. A cycle is refused.</source>
        <translation>ノードの入力に値を接続するか、切断します。循環は拒否します。</translation>
    </message>
    <message>
        <source>The input&apos;s position.</source>
        <translation>入力の位置です。</translation>
    </message>
    <message>
        <source>The value to read. Leave it empty to disconnect the input.</source>
        <translation>接続する値です。空にすると切断します。</translation>
    </message>
    <message>
        <source>Connect an output</source>
        <translation>出力を接続</translation>
    </message>
    <message>
        <source>Connects a graph output to another value. The output keeps its name.</source>
        <translation>グラフの出力が、名前はそのままで別の値を返すようにします。</translation>
    </message>
    <message>
        <source>The output&apos;s name.</source>
        <translation>出力の名前です。</translation>
    </message>
    <message>
        <source>The value to connect it to.</source>
        <translation>出力する値です。</translation>
    </message>
    <message>
        <source>The path of the subgraph or function to edit; the main graph by default.</source>
        <translation>編集するサブグラフまたは関数のパスです。既定はメイングラフです。</translation>
    </message>
    <message>
        <source>The node&apos;s first output, or its name.</source>
        <translation>ノードの最初の出力、またはノード名です。</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>ノード</translation>
    </message>
    <message>
        <source>Each node&apos;s first output, or its name.</source>
        <translation>各ノードの最初の出力、またはノード名です。</translation>
    </message>
    <message>
        <source>There is no value &apos;%1&apos;: the graph has none yet.</source>
        <translation>値 &apos;%1&apos; はありません。グラフにはまだ値がありません。</translation>
    </message>
    <message>
        <source>A value needs a name.</source>
        <translation>値には名前が必要です。</translation>
    </message>
    <message>
        <source>Another value is named &apos;%1&apos; already.</source>
        <translation>&apos;%1&apos; という名前の値はすでにあります。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not computed by a node of this graph.</source>
        <translation>&apos;%1&apos; はこのグラフのノードが計算する値ではありません。</translation>
    </message>
    <message>
        <source>The lists of values differ in length: %1 does not fit the shape %2.</source>
        <translation>値のリストの長さが揃っていません: %1 は形状 %2 に合いません。</translation>
    </message>
    <message>
        <source>%1 is neither a number nor a string.</source>
        <translation>%1 は数値でもテキストでもありません。</translation>
    </message>
    <message>
        <source>A tensor needs a &apos;type&apos; and &apos;values&apos;.</source>
        <translation>テンソルには &apos;type&apos; と &apos;values&apos; が必要です。</translation>
    </message>
    <message>
        <source>It takes a flat list.</source>
        <translation>フラットなリストが必要です。</translation>
    </message>
    <message>
        <source>It takes one value, not %1.</source>
        <translation>値は %1 個ではなく 1 個にしてください。</translation>
    </message>
    <message>
        <source>A subgraph starts empty, as {}, and is then edited in place.</source>
        <translation>サブグラフは {} として空の状態で作成し、その後で中身を編集します。</translation>
    </message>
    <message>
        <source>Graft cannot set an attribute of its type.</source>
        <translation>Graft はこの型の属性を設定できません。</translation>
    </message>
    <message>
        <source>The attribute &apos;%1&apos; cannot be %2. %3</source>
        <translation>属性 &apos;%1&apos; を %2 にはできません。%3</translation>
    </message>
    <message numerus="yes">
        <source>Replaced %n %1 node(s).</source>
        <translation>
            <numerusform>%n 個の %1 ノードを置換しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Its attributes come from the function&apos;s caller.</source>
        <translation>属性が関数の呼び出し元から渡されます。</translation>
    </message>
    <message>
        <source>Its type depends on the function&apos;s caller; inline-functions would help.</source>
        <translation>型が関数の呼び出し元に依存します。inline-functions で解決できます。</translation>
    </message>
    <message>
        <source>The type of its input is not known.</source>
        <translation>入力の型が不明です。</translation>
    </message>
    <message>
        <source>The rank of its input is not known.</source>
        <translation>入力の階数が不明です。</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true または false</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>a list of whole numbers</source>
        <translation>整数のリスト</translation>
    </message>
    <message>
        <source>a list of sizes and names</source>
        <translation>サイズと名前のリスト</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>オブジェクト</translation>
    </message>
    <message>
        <source>a string in quotes</source>
        <translation>引用符で囲んだテキスト</translation>
    </message>
    <message>
        <source>a name or an index</source>
        <translation>名前またはインデックス</translation>
    </message>
    <message>
        <source>a list of names</source>
        <translation>名前のリスト</translation>
    </message>
    <message>
        <source>an object that gives each tensor&apos;s coefficients</source>
        <translation>各テンソルの係数を示すオブジェクト</translation>
    </message>
    <message>
        <source>Unknown option &apos;%1&apos;: this pass takes no options.</source>
        <translation>不明なオプション &apos;%1&apos; です。このパスにオプションはありません。</translation>
    </message>
    <message>
        <source>The option &apos;%1&apos; is given twice, under two of its names.</source>
        <translation>オプション &apos;%1&apos; が、2 つの別名で重複して指定されています。</translation>
    </message>
    <message>
        <source>The option &apos;%1&apos; takes %2, not %3.</source>
        <translation>オプション &apos;%1&apos; には %3 ではなく、%2を指定してください。</translation>
    </message>
    <message>
        <source>The option &apos;%1&apos; is missing.</source>
        <translation>オプション &apos;%1&apos; が指定されていません。</translation>
    </message>
    <message>
        <source>No node has the output or the name &apos;%1&apos;.</source>
        <translation>出力または名前が &apos;%1&apos; のノードはありません。</translation>
    </message>
    <message>
        <source>Only</source>
        <translation>対象を限定</translation>
    </message>
    <message>
        <source>Applies the pass only to these nodes, given by their outputs or names.</source>
        <translation>出力または名前で指定したノードに限定します。</translation>
    </message>
    <message>
        <source>All at once</source>
        <translation>一括</translation>
    </message>
    <message>
        <source>Clean</source>
        <translation>整理</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>定数化</translation>
    </message>
    <message>
        <source>Fuse</source>
        <translation>融合</translation>
    </message>
    <message>
        <source>Convert</source>
        <translation>変換</translation>
    </message>
    <message>
        <source>For training</source>
        <translation>学習用</translation>
    </message>
    <message numerus="yes">
        <source>Skipped the %1 node(s) %2. %3</source>
        <translation>
            <numerusform>%1 ノード %2 は変更しませんでした。%3</numerusform>
        </translation>
    </message>
    <message>
        <source>The shape of &apos;%1&apos; cannot be inferred, and running the model does not reveal it. %2</source>
        <translation>&apos;%1&apos; の形状は推論できず、実行しても分かりません。%2</translation>
    </message>
    <message>
        <source>The recipe %1 has format_version %2, and this version of Graft reads only %3.</source>
        <translation>レシピ %1 の format_version は %2 ですが、このバージョンの Graft が読めるのは %3 のみです。</translation>
    </message>
    <message>
        <source>In the recipe %1, &apos;%2&apos; must be a list.</source>
        <translation>レシピ %1 の &apos;%2&apos; はリストである必要があります。</translation>
    </message>
    <message>
        <source>In the recipe %1, step %2 must be an object that names its &apos;pass&apos;.</source>
        <translation>レシピ %1 のステップ %2 は、&apos;pass&apos; を指定したオブジェクトである必要があります。</translation>
    </message>
    <message>
        <source>Its folded result would take %1, which is more than max_growth allows.</source>
        <translation>畳み込むと %1 になり、モデルの増加量が max_growth を超えます。</translation>
    </message>
    <message>
        <source>Folding it would undo the quantization.</source>
        <translation>畳み込むと量子化が解除されてしまいます。</translation>
    </message>
    <message>
        <source>ONNX Runtime cannot compute it as a tensor.</source>
        <translation>ONNX Runtime でテンソルとして計算できません。</translation>
    </message>
    <message>
        <source>Fold constants</source>
        <translation>定数畳み込み</translation>
    </message>
    <message>
        <source>Precomputes values that depend only on constants, unless that makes the model much larger.</source>
        <translation>定数だけから決まる値を、計算して格納します。モデルが大幅に大きくなる場合は除きます。</translation>
    </message>
    <message>
        <source>Its branch has sparse weights, or lies in a function.</source>
        <translation>分岐がスパースな重みを持つか、関数内にあります。</translation>
    </message>
    <message>
        <source>Resolve If with a constant condition</source>
        <translation>条件が定数の If を解消</translation>
    </message>
    <message>
        <source>Replaces such an If by the branch that it takes.</source>
        <translation>該当する If を、実際に通る分岐で置き換えます。</translation>
    </message>
    <message>
        <source>Fold shape arithmetic</source>
        <translation>形状計算の畳み込み</translation>
    </message>
    <message>
        <source>Precomputes Shape, Gather, Concat and similar nodes, and keeps named dimensions dynamic.</source>
        <translation>Shape、Gather、Concat などを事前に計算します。名前付き次元は動的なままです。</translation>
    </message>
    <message>
        <source>It is the last node of a %1, which is an operator only from opset %2 on.</source>
        <translation>%1 の末尾のノードですが、これが演算子として使えるのは opset %2 以降です。</translation>
    </message>
    <message>
        <source>Fuse LayerNormalization</source>
        <translation>LayerNormalization を融合</translation>
    </message>
    <message>
        <source>Replaces its expanded formula by one node, from opset 17 on.</source>
        <translation>展開された式を 1 つのノードにまとめます (opset 17 以降)。</translation>
    </message>
    <message>
        <source>Fuse Gelu</source>
        <translation>Gelu を融合</translation>
    </message>
    <message>
        <source>Replaces its formula with Erf or Tanh by one node, from opset 20 on.</source>
        <translation>Erf または Tanh による式を 1 つのノードにまとめます (opset 20 以降)。</translation>
    </message>
    <message>
        <source>The output of the layer before it is also used elsewhere.</source>
        <translation>直前の層の結果が他でも使われています。</translation>
    </message>
    <message>
        <source>The weights of the layer before it are not constants.</source>
        <translation>直前の層の重みが定数ではありません。</translation>
    </message>
    <message>
        <source>The fused weights would not be finite.</source>
        <translation>融合後の重みが有限値になりません。</translation>
    </message>
    <message>
        <source>It runs in training mode.</source>
        <translation>学習モードで動作しています。</translation>
    </message>
    <message>
        <source>Its parameters are not constants.</source>
        <translation>パラメーターが定数ではありません。</translation>
    </message>
    <message>
        <source>Its constant is not one number for each channel.</source>
        <translation>定数がチャネルごとに 1 つの数値になっていません。</translation>
    </message>
    <message>
        <source>Fuse BatchNormalization</source>
        <translation>BatchNormalization を融合</translation>
    </message>
    <message>
        <source>Folds it into the Conv, ConvTranspose or Gemm before it.</source>
        <translation>直前の Conv、ConvTranspose、Gemm に統合します。</translation>
    </message>
    <message>
        <source>Fuse Mul and Add</source>
        <translation>Mul と Add を融合</translation>
    </message>
    <message>
        <source>Folds per-channel constants into the Conv, ConvTranspose or Gemm before them.</source>
        <translation>チャネルごとの定数との演算を、直前の Conv、ConvTranspose、Gemm に統合します。</translation>
    </message>
    <message>
        <source>Gemm takes only matrices, and the MatMul before it has more axes.</source>
        <translation>Gemm は行列のみ受け付けますが、直前の MatMul にはそれより多くの軸があります。</translation>
    </message>
    <message>
        <source>Pooling treats its own padding differently from the zeros of the Pad before it.</source>
        <translation>プーリング自身のパディングは、直前の Pad によるゼロとは扱いが異なります。</translation>
    </message>
    <message>
        <source>The Pad before it cannot be expressed by its pads attribute.</source>
        <translation>直前の Pad の処理は、このノードの pads では表現できません。</translation>
    </message>
    <message>
        <source>Fuse MatMul and Add</source>
        <translation>MatMul と Add を融合</translation>
    </message>
    <message>
        <source>Turns a product of two matrices and its bias into a Gemm.</source>
        <translation>2 つの行列の積とバイアスを Gemm にまとめます。</translation>
    </message>
    <message>
        <source>Fuse Pad and Conv</source>
        <translation>Pad と Conv を融合</translation>
    </message>
    <message>
        <source>Moves a Pad of zeros into the pads of the Conv after it.</source>
        <translation>ゼロ埋めの Pad を、直後の Conv の pads に統合します。</translation>
    </message>
    <message>
        <source>Merge duplicate nodes</source>
        <translation>重複ノードを統合</translation>
    </message>
    <message>
        <source>Computes a common subexpression once.</source>
        <translation>共通部分式を 1 回だけ計算します。</translation>
    </message>
    <message>
        <source>Merge duplicate weights</source>
        <translation>重複する重みを統合</translation>
    </message>
    <message>
        <source>Constants to initializers</source>
        <translation>定数を初期化子に変換</translation>
    </message>
    <message>
        <source>Turns Constant nodes into initializers, where the graph can have those.</source>
        <translation>初期化子を持てるグラフで、Constant ノードを初期化子に変換します。</translation>
    </message>
    <message>
        <source>Fuse Transposes</source>
        <translation>Transpose を融合</translation>
    </message>
    <message>
        <source>Replaces consecutive Transposes by one, or removes them if they cancel.</source>
        <translation>連続する Transpose を 1 つにまとめ、打ち消し合う場合は削除します。</translation>
    </message>
    <message>
        <source>Fuse Reshapes</source>
        <translation>Reshape を融合</translation>
    </message>
    <message>
        <source>Replaces consecutive Reshape, Flatten, Squeeze and Unsqueeze nodes by one.</source>
        <translation>連続する Reshape、Flatten、Squeeze、Unsqueeze を 1 つのノードにまとめます。</translation>
    </message>
    <message>
        <source>Fuse Slices</source>
        <translation>Slice を融合</translation>
    </message>
    <message>
        <source>Replaces consecutive Slices with constant bounds by one.</source>
        <translation>範囲が定数の連続する Slice を 1 つにまとめます。</translation>
    </message>
    <message>
        <source>Its mask is used.</source>
        <translation>マスクが使われています。</translation>
    </message>
    <message>
        <source>Remove Identity and Dropout</source>
        <translation>Identity と Dropout を削除</translation>
    </message>
    <message>
        <source>Removes Identity nodes, and Dropout nodes that are not in training mode.</source>
        <translation>Identity ノードと、学習モードでない Dropout ノードを取り除きます。</translation>
    </message>
    <message>
        <source>Remove nodes without effect</source>
        <translation>効果のないノードを削除</translation>
    </message>
    <message>
        <source>Removes a Cast, Reshape, Transpose, Slice, Pad or similar node that changes nothing, and arithmetic with 0 or 1.</source>
        <translation>何も変えない Cast、Reshape、Transpose、Slice、Pad などと、0 や 1 との演算を取り除きます。</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n place(s).</source>
        <translation>
            <numerusform>%1: %n 箇所。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Turned %n input(s) with a default value into constants.</source>
        <translation>
            <numerusform>既定値を持つ %n 個の入力を定数にしました。</numerusform>
        </translation>
    </message>
    <message>
        <source>The model has a loss, so its nodes and the trainable weights stay as they are.</source>
        <translation>モデルに損失があるため、そのノードと学習対象の重みは変更しません。</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n initializer(s) that a caller can override. The option freeze_inputs turns them into constants.</source>
        <translation>
            <numerusform>呼び出し側が上書きできる %n 個の初期化子は変更しませんでした。freeze_inputs で定数にできます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Maximum growth</source>
        <translation>最大増加量</translation>
    </message>
    <message>
        <source>The bytes that folding one node may add to the model.</source>
        <translation>1 ノードの畳み込みで許容する、モデルの増加バイト数です。</translation>
    </message>
    <message>
        <source>Freeze inputs</source>
        <translation>入力を固定</translation>
    </message>
    <message>
        <source>Turns inputs that have an initializer into constants.</source>
        <translation>初期化子を持つ入力を定数にします。</translation>
    </message>
    <message>
        <source>Simplify</source>
        <translation>簡略化</translation>
    </message>
    <message>
        <source>Cleans, folds and fuses until nothing changes. Named dimensions stay dynamic.</source>
        <translation>変化がなくなるまで整理、定数化、融合を繰り返します。名前付き次元は動的なままです。</translation>
    </message>
    <message>
        <source>The model has a value &apos;%1&apos; already.</source>
        <translation>モデルにはすでに値 &apos;%1&apos; があります。</translation>
    </message>
    <message>
        <source>The model has no trainable tensor. Name values with the option &apos;wrt&apos;, or use the rewrite lift-ml-ops.</source>
        <translation>モデルに学習対象のテンソルがありません。オプション &apos;wrt&apos; で値を指定するか、書き換え lift-ml-ops を使ってください。</translation>
    </message>
    <message>
        <source>Raised the opset from %1 to %2, which the gradients need.</source>
        <translation>勾配に必要なため、opset を %1 から %2 に上げました。</translation>
    </message>
    <message numerus="yes">
        <source>Added %n gradient(s).</source>
        <translation>
            <numerusform>%n 個の勾配を追加しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Add gradients</source>
        <translation>勾配を追加</translation>
    </message>
    <message>
        <source>Adds an output NAME_grad for the gradient of the loss by each weight, as ordinary nodes.</source>
        <translation>各重みに関する損失の勾配を通常のノードで計算し、出力 NAME_grad として追加します。</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>損失</translation>
    </message>
    <message>
        <source>The value to differentiate. Several elements count as their sum.</source>
        <translation>微分する値です。要素が複数ある場合は、その合計を使います。</translation>
    </message>
    <message>
        <source>With respect to</source>
        <translation>微分する変数</translation>
    </message>
    <message>
        <source>Weights, inputs or other values; every trainable tensor by default.</source>
        <translation>重み、入力、その他の値です。既定は学習対象のすべてのテンソルです。</translation>
    </message>
    <message>
        <source>Add loss: %1 of %2</source>
        <translation>損失を追加: %2 の%1</translation>
    </message>
    <message>
        <source>Add loss</source>
        <translation>損失を追加</translation>
    </message>
    <message>
        <source>Adds a label input, and a loss output that compares a value with the label.</source>
        <translation>ラベル入力と、値をそのラベルと比べて評価する出力を追加します。</translation>
    </message>
    <message>
        <source>Add penalty on %1</source>
        <translation>%1 にペナルティを追加</translation>
    </message>
    <message numerus="yes">
        <source>Add penalty on %n tensor(s)</source>
        <translation>
            <numerusform>%n 個のテンソルにペナルティを追加</numerusform>
        </translation>
    </message>
    <message>
        <source>Add penalty</source>
        <translation>ペナルティを追加</translation>
    </message>
    <message>
        <source>The output to add to.</source>
        <translation>加算先の出力です。</translation>
    </message>
    <message>
        <source>It lacks its input or its output.</source>
        <translation>入力または出力がありません。</translation>
    </message>
    <message>
        <source>The numbers of its coefficients and intercepts do not match.</source>
        <translation>係数と切片の個数が合いません。</translation>
    </message>
    <message>
        <source>No standard operator computes its transform %1.</source>
        <translation>変換 %1 を計算できる標準演算子がありません。</translation>
    </message>
    <message>
        <source>The numbers of its class labels and intercepts do not match.</source>
        <translation>クラスラベルと切片の個数が合いません。</translation>
    </message>
    <message>
        <source>Its norm %1 is unknown.</source>
        <translation>ノルム %1 は不明です。</translation>
    </message>
    <message>
        <source>It is inside a subgraph or a function, whose result would change its type.</source>
        <translation>サブグラフまたは関数の内部にあり、その結果の型が変わってしまいます。</translation>
    </message>
    <message>
        <source>The node &apos;%1&apos; uses its maps.</source>
        <translation>ノード &apos;%1&apos; がそのマップを使用しています。</translation>
    </message>
    <message>
        <source>The model has no LinearRegressor, LinearClassifier, Scaler, Normalizer or ZipMap node.</source>
        <translation>モデルに LinearRegressor、LinearClassifier、Scaler、Normalizer、ZipMap のいずれのノードもありません。</translation>
    </message>
    <message>
        <source>Lift scikit-learn operators</source>
        <translation>scikit-learn の演算子を変換</translation>
    </message>
    <message>
        <source>Replaces LinearRegressor, LinearClassifier, Scaler and Normalizer by standard operators, with weights that can be trained and penalized. A ZipMap is replaced by its input tensor, under the same name.</source>
        <translation>LinearRegressor、LinearClassifier、Scaler、Normalizer を標準演算子に変換し、その重みを、学習やペナルティの対象にできる初期化子にします。ZipMap は、同じ名前で元のテンソルに置き換えます。</translation>
    </message>
    <message>
        <source>The loss function.</source>
        <translation>出力とラベルの比較方法です。</translation>
    </message>
    <message>
        <source>The output or intermediate value to compare with the label. Needed if there are several outputs.</source>
        <translation>評価する出力または中間値です。出力が複数ある場合は必須です。</translation>
    </message>
    <message>
        <source>The name of the new output.</source>
        <translation>新しい出力の名前です。</translation>
    </message>
    <message>
        <source>The name of the new input for the labels.</source>
        <translation>ラベル用の新しい入力の名前です。</translation>
    </message>
    <message>
        <source>The name of a new input with one weight for each sample.</source>
        <translation>サンプルごとの重みを受け取る新しい入力の名前です。</translation>
    </message>
    <message>
        <source>For elastic: the factor of the absolute error.</source>
        <translation>elastic 用: 絶対誤差の係数です。</translation>
    </message>
    <message>
        <source>For elastic: the factor of the squared error.</source>
        <translation>elastic 用: 二乗誤差の係数です。</translation>
    </message>
    <message>
        <source>For huber: the error at which the loss turns linear.</source>
        <translation>huber 用: 損失が線形に切り替わる誤差です。</translation>
    </message>
    <message>
        <source>For log: probabilities are clipped to [eps, 1 − eps].</source>
        <translation>log 用: 確率を [eps, 1 − eps] にクリップします。</translation>
    </message>
    <message>
        <source>If false, only the loss and its output remain, and unused nodes are removed.</source>
        <translation>false にすると損失と評価対象の出力だけを残し、不要になった部分を削除します。</translation>
    </message>
    <message>
        <source>An existing loss to add this one to, for models with several heads.</source>
        <translation>この損失を加算する既存の損失です。複数のヘッドを持つモデルに使います。</translation>
    </message>
    <message>
        <source>A factor for this loss, its penalties included.</source>
        <translation>ペナルティを含むこの損失全体に掛ける係数です。</translation>
    </message>
    <message>
        <source>The penalty of &apos;%1&apos; must be a number or {&quot;l1&quot;: α, &quot;l2&quot;: β}, not %2.</source>
        <translation>&apos;%1&apos; のペナルティは、%2 ではなく、数値か {&quot;l1&quot;: α, &quot;l2&quot;: β} にしてください。</translation>
    </message>
    <message>
        <source>In the penalty of &apos;%1&apos;: %2</source>
        <translation>&apos;%1&apos; のペナルティ: %2</translation>
    </message>
    <message>
        <source>The model has no loss that Graft added.</source>
        <translation>モデルに Graft で追加した損失はありません。</translation>
    </message>
    <message>
        <source>Remove the loss</source>
        <translation>損失を削除</translation>
    </message>
    <message>
        <source>Removes the losses, their labels and the gradients, which leaves a model for inference.</source>
        <translation>損失、ラベル、勾配を取り除き、推論用のモデルにします。</translation>
    </message>
    <message>
        <source>The type of its input is not fixed.</source>
        <translation>入力の型が確定していません。</translation>
    </message>
    <message>
        <source>The model has no Reciprocal or Sum node.</source>
        <translation>モデルに Reciprocal ノードも Sum ノードもありません。</translation>
    </message>
    <message>
        <source>Replace Reciprocal and Sum</source>
        <translation>Reciprocal と Sum を置換</translation>
    </message>
    <message>
        <source>Reciprocal becomes Div, and Sum a chain of Add, for trainers that lack their gradients.</source>
        <translation>これらの勾配に対応しない学習ツール向けに、Reciprocal を Div に、Sum を Add の連鎖に変換します。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is of type %2, and only float tensors can be trained.</source>
        <translation>&apos;%1&apos; は %2 型ですが、学習できるのは浮動小数点テンソルのみです。</translation>
    </message>
    <message>
        <source>Mark %1 as trainable</source>
        <translation>%1 を学習対象にする</translation>
    </message>
    <message>
        <source>Mark %1 as not trainable</source>
        <translation>%1 を学習対象外にする</translation>
    </message>
    <message>
        <source>Set trainable</source>
        <translation>学習対象を設定</translation>
    </message>
    <message>
        <source>Marks initializers as trainable or not, overriding Graft&apos;s own choice.</source>
        <translation>Graft の自動判定に代えて、初期化子を学習対象または学習対象外に指定します。</translation>
    </message>
    <message>
        <source>Whether they should be trained.</source>
        <translation>学習対象にするかどうかです。</translation>
    </message>
    <message>
        <source>The file is damaged.</source>
        <translation>破損しています。</translation>
    </message>
    <message>
        <source>Line %1 of its recovery log: %2</source>
        <translation>復元ログの %1 行目: %2</translation>
    </message>
    <message>
        <source>The edits were made on %1, which is gone or has been replaced. Put it back, and start Graft again.</source>
        <translation>編集対象の %1 が見つからないか、置き換えられています。元に戻してから Graft を再起動してください。</translation>
    </message>
    <message>
        <source>Cannot write in the folder %1.</source>
        <translation>フォルダー %1 に書き込めません。</translation>
    </message>
    <message>
        <source>The model could not be checked. %1</source>
        <translation>モデルをチェックできませんでした。%1</translation>
    </message>
    <message>
        <source>It is %1 instead of %2.</source>
        <translation>%2 ではなく %1 です。</translation>
    </message>
    <message>
        <source>It has %1 items instead of %2.</source>
        <translation>項目が %2 個ではなく %1 個です。</translation>
    </message>
    <message>
        <source>%1 is %2 instead of %3</source>
        <translation>%1 が %3 ではなく %2</translation>
    </message>
    <message>
        <source>The file has no &apos;%1&apos;.</source>
        <translation>ファイルに &apos;%1&apos; がありません。</translation>
    </message>
    <message>
        <source>Identical.</source>
        <translation>完全に一致します。</translation>
    </message>
    <message>
        <source>Matches, within %1.</source>
        <translation>誤差 %1 以内で一致します。</translation>
    </message>
    <message>
        <source>%1 of %2 elements differ, by up to %3. The first: %4.</source>
        <translation>%2 要素中 %1 要素が異なり、差は最大 %3 です。最初の相違: %4。</translation>
    </message>
    <message>
        <source>%1 has no value that matches an output.</source>
        <translation>%1 には出力と比較できるものがありません。</translation>
    </message>
    <message>
        <source>Nothing is connected to %1 of this %2 node.</source>
        <translation>この %2 ノードの %1 に何も接続されていません。</translation>
    </message>
    <message>
        <source>The initializer &apos;%1&apos; holds %2, but is declared as %3.</source>
        <translation>初期化子 &apos;%1&apos; の内容は %2 ですが、%3 と宣言されています。</translation>
    </message>
    <message>
        <source>%1 Inputs: %2.</source>
        <translation>%1 入力: %2。</translation>
    </message>
    <message>
        <source>The attribute &apos;%1&apos; must be positive.</source>
        <translation>属性 &apos;%1&apos; は正の値である必要があります。</translation>
    </message>
    <message>
        <source>The attribute &apos;auto_pad&apos; must be NOTSET, SAME_UPPER, SAME_LOWER or VALID.</source>
        <translation>属性 &apos;auto_pad&apos; は NOTSET、SAME_UPPER、SAME_LOWER、VALID のいずれかである必要があります。</translation>
    </message>
    <message>
        <source>It has no execution provider &apos;%1&apos;, only %2.</source>
        <translation>実行プロバイダー &apos;%1&apos; はありません。使えるのは %2 のみです。</translation>
    </message>
    <message>
        <source>It supports opsets up to %1, but the model needs %2 as defined in opset %3.</source>
        <translation>対応する opset は %1 までですが、モデルは opset %3 の定義の %2 を使用しています。</translation>
    </message>
    <message>
        <source>ONNX Runtime supports IR versions up to %1, so it ran a copy marked with that version.</source>
        <translation>ONNX Runtime が対応する IR バージョンは %1 までのため、そのバージョンを記したコピーを実行しました。</translation>
    </message>
    <message>
        <source>ONNX Runtime supports opsets up to %1, so it ran a copy marked with that opset. None of the model&apos;s operators changed between %1 and %2.</source>
        <translation>ONNX Runtime が対応する opset は %1 までのため、その opset を記したコピーを実行しました。モデルの演算子はいずれも %1 から %2 の間で変更されていません。</translation>
    </message>
    <message>
        <source>The input of shape %1 cannot be reshaped to %2: the numbers of elements differ.</source>
        <translation>形状 %1 の入力は %2 に変形できません。要素数が異なります。</translation>
    </message>
    <message>
        <source>%1 cannot be read as ONNX text. %2</source>
        <translation>%1 を ONNX テキストとして読み込めません。%2</translation>
    </message>
    <message>
        <source>%1 exceeds the limit of %2 for a model in a text format.</source>
        <translation>%1 は、テキスト形式のモデルの上限である %2 を超えています。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; would change.</source>
        <translation>&apos;%1&apos; が変わってしまいます。</translation>
    </message>
    <message>
        <source>This format keeps the graph and the weights, but may leave out doc strings, metadata and unknown fields.</source>
        <translation>この形式はグラフと重みを保持しますが、doc string、メタデータ、不明なフィールドは省かれる場合があります。</translation>
    </message>
    <message>
        <source>Cannot write %1: this format cannot hold the model exactly, so save it as .onnx. %2</source>
        <translation>%1 に書き込めません: この形式ではモデルを正確に保持できないため、.onnx で保存してください。%2</translation>
    </message>
    <message>
        <source>Cannot write %1: only an .onnx file gets a data file.</source>
        <translation>%1 に書き込めません: データファイルを付けられるのは .onnx ファイルのみです。</translation>
    </message>
    <message>
        <source>node &apos;%1&apos;</source>
        <translation>ノード &apos;%1&apos;</translation>
    </message>
    <message>
        <source>value &apos;%1&apos;</source>
        <translation>値 &apos;%1&apos;</translation>
    </message>
    <message numerus="yes">
        <source>Not valid: %n error(s)</source>
        <translation>
            <numerusform>無効: エラー %n 件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Valid, with %n warning(s)</source>
        <translation>
            <numerusform>有効 (警告 %n 件)</numerusform>
        </translation>
    </message>
    <message>
        <source>Valid</source>
        <translation>有効</translation>
    </message>
    <message>
        <source>ONNX checker</source>
        <translation>ONNX チェッカー</translation>
    </message>
    <message>
        <source>Shape inference</source>
        <translation>形状推論</translation>
    </message>
    <message>
        <source>First NaN or infinity</source>
        <translation>最初の NaN または無限大</translation>
    </message>
    <message>
        <source>Structure</source>
        <translation>構造</translation>
    </message>
    <message>
        <source>The model has no outputs yet, so there is nothing to run.</source>
        <translation>モデルにまだ出力がないため、実行するものがありません。</translation>
    </message>
    <message>
        <source>ONNX Runtime has no complex numbers, and &apos;%1&apos; is %2. Keep the real and the imaginary part on a last axis of 2, as DFT does.</source>
        <translation>ONNX Runtime は複素数に対応していませんが、&apos;%1&apos; は %2 です。DFT と同様に、実部と虚部をサイズ 2 の最後の軸に格納してください。</translation>
    </message>
    <message>
        <source>ONNX Runtime has no %1 at opset %2.%3</source>
        <translation>ONNX Runtime には opset %2 の %1 がありません。%3</translation>
    </message>
    <message>
        <source>ONNX Runtime has no %1 for %3 at opset %2.</source>
        <translation>ONNX Runtime には、opset %2 で %3 に対応する %1 がありません。</translation>
    </message>
    <message>
        <source>It supports opset 7 and later. Run the rewrite convert-opset first.</source>
        <translation>対応は opset 7 からです。書き換え convert-opset で変換できます。</translation>
    </message>
    <message>
        <source>The rewrite convert-precision, to float32, would help.</source>
        <translation>書き換え convert-precision で float32 にすると解決できます。</translation>
    </message>
    <message>
        <source>A Cast to a wider type before the node, and one back after it, would help.</source>
        <translation>ノードの前でより広い型に Cast し、後で元の型に戻すと解決できます。</translation>
    </message>
    <message>
        <source>The rewrite expand-ops or convert-opset may help.</source>
        <translation>書き換え expand-ops または convert-opset で解決する場合があります。</translation>
    </message>
    <message>
        <source>The shapes do not broadcast: aligned from the right, the sizes %1 and %2 differ, and neither is 1.</source>
        <translation>形状をブロードキャストできません。右端から揃えると %1 と %2 が対応しますが、どちらも 1 ではありません。</translation>
    </message>
    <message>
        <source>The first matrix has %1 columns and the second %2 rows, but these numbers must be equal.</source>
        <translation>1 つ目の行列は %1 列、2 つ目は %2 行です。行列積ではこれらが一致する必要があります。</translation>
    </message>
    <message>
        <source>The run failed: %1</source>
        <translation>実行に失敗しました: %1</translation>
    </message>
    <message>
        <source>ONNX Runtime cannot load the model: %1</source>
        <translation>ONNX Runtime でモデルを読み込めません: %1</translation>
    </message>
    <message>
        <source>StringNormalizer needs the system&apos;s locale that its attribute names, en_US.UTF-8 by default, and that is not installed.</source>
        <translation>StringNormalizer には属性で指定されたシステムロケール (既定は en_US.UTF-8) が必要ですが、インストールされていません。</translation>
    </message>
    <message>
        <source>ONNX Runtime does not know the operator %1 of the domain &apos;%2&apos;. Load the library that has it, or replace it with the rewrite replace-op.</source>
        <translation>ONNX Runtime はドメイン &apos;%2&apos; の演算子 %1 を認識できません。それを含むライブラリを読み込むか、書き換え replace-op で置換してください。</translation>
    </message>
    <message>
        <source>ONNX Runtime has no inverse of a one-sided DFT. The rewrite lower-dft turns it into real arithmetic.</source>
        <translation>ONNX Runtime には片側 DFT の逆変換がありません。書き換え lower-dft で実数演算に変換できます。</translation>
    </message>
    <message>
        <source>The index %1 is out of range: the axis allows %2 to %3.</source>
        <translation>インデックス %1 は軸の範囲 (%2 ～ %3) の外です。</translation>
    </message>
    <message>
        <source>%1 elements cannot take the shape [%2].</source>
        <translation>%1 個の要素を形状 [%2] にはできません。</translation>
    </message>
    <message>
        <source>The parts must have the same size on every axis but %1.</source>
        <translation>各部分のサイズは、軸 %1 以外のすべての軸で一致する必要があります。</translation>
    </message>
    <message>
        <source>The input has %1 channels, but the kernels expect %2.</source>
        <translation>入力は %1 チャネルですが、カーネルは %2 チャネル用です。</translation>
    </message>
    <message>
        <source>The input is smaller than the kernel.</source>
        <translation>入力がカーネルより小さくなっています。</translation>
    </message>
    <message>
        <source>Input %1 of %2 takes %3, and this is %4.</source>
        <translation>%2 の入力 %1 には %3 が必要ですが、これは %4 です。</translation>
    </message>
    <message>
        <source>Inputs %1 and %2 of %3 must have the same type, but this is %4 and &apos;%5&apos; is %6. A Cast would fix that.</source>
        <translation>%3 の入力 %1 と %2 は同じ型である必要がありますが、これは %4、&apos;%5&apos; は %6 です。Cast で修正できます。</translation>
    </message>
    <message>
        <source>Cannot copy weights to the temporary folder %1: %2.</source>
        <translation>一時フォルダー %1 に重みをコピーできません: %2。</translation>
    </message>
    <message>
        <source>The attribute &apos;%1&apos; holds values that Graft cannot check.</source>
        <translation>属性 &apos;%1&apos; には、Graft がチェックできない値が含まれています。</translation>
    </message>
    <message>
        <source>The value &apos;%1&apos; is defined more than once.</source>
        <translation>値 &apos;%1&apos; が複数回定義されています。</translation>
    </message>
    <message>
        <source>It reads &apos;%1&apos;, which no node, input or initializer provides.</source>
        <translation>&apos;%1&apos; を読んでいますが、これを提供するノード、入力、初期化子がありません。</translation>
    </message>
    <message>
        <source>Nothing computes the output &apos;%1&apos;.</source>
        <translation>出力 &apos;%1&apos; を計算するものがありません。</translation>
    </message>
    <message>
        <source>It is part of a cycle: it depends on its own output.</source>
        <translation>循環に含まれています。自身の出力に依存しています。</translation>
    </message>
    <message>
        <source>The nodes are not sorted: this one is listed before the node that computes &apos;%1&apos;.</source>
        <translation>ノードがソートされていません。このノードは &apos;%1&apos; を計算するノードより前にあります。</translation>
    </message>
    <message>
        <source>Several nodes are named &apos;%1&apos;, which ONNX Runtime refuses.</source>
        <translation>&apos;%1&apos; という名前のノードが複数あります。ONNX Runtime はこれを受け付けません。</translation>
    </message>
    <message>
        <source>The tensor holds %1 bytes, but %2 takes %3.</source>
        <translation>テンソルのデータは %1 バイトですが、%2 には %3 バイト必要です。</translation>
    </message>
    <message>
        <source>no value</source>
        <translation>値なし</translation>
    </message>
    <message>
        <source>Not checked, since the original model does not run. %1</source>
        <translation>元のモデルを実行できないため、チェックしていません。%1</translation>
    </message>
    <message>
        <source>The original model runs, but the result does not. %1</source>
        <translation>元のモデルは実行できますが、変更後のモデルは実行できません。%1</translation>
    </message>
    <message>
        <source>The output &apos;%1&apos; is different.</source>
        <translation>出力 &apos;%1&apos; が異なります。</translation>
    </message>
    <message>
        <source>The first node that diverges is the %1 &apos;%2&apos;.</source>
        <translation>最初に差が生じるノードは %1 &apos;%2&apos; です。</translation>
    </message>
    <message>
        <source>your data</source>
        <translation>指定したデータ</translation>
    </message>
    <message>
        <source>generated inputs</source>
        <translation>自動生成の入力</translation>
    </message>
    <message>
        <source>your data and on generated inputs</source>
        <translation>指定したデータと自動生成の入力</translation>
    </message>
    <message>
        <source>%1 of one size, since the original did not run on other sizes</source>
        <translation>%1 (元のモデルを実行できた 1 種類のサイズのみ)</translation>
    </message>
    <message>
        <source>The outputs are identical on %1.</source>
        <translation>出力は完全に一致します。対象: %1。</translation>
    </message>
    <message>
        <source>The outputs are the same on %1 (largest relative error %2).</source>
        <translation>出力は一致します (最大相対誤差 %2)。対象: %1。</translation>
    </message>
    <message>
        <source>%1 is %2, but must not be negative.</source>
        <translation>%1 は %2 ですが、負の値は指定できません。</translation>
    </message>
    <message>
        <source>%1 is too large.</source>
        <translation>%1 が大きすぎます。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is of type %2, and a penalty needs a float tensor.</source>
        <translation>&apos;%1&apos; は %2 型ですが、ペナルティには浮動小数点テンソルが必要です。</translation>
    </message>
    <message>
        <source>The L1 coefficient of &apos;%1&apos;</source>
        <translation>&apos;%1&apos; の L1 係数</translation>
    </message>
    <message>
        <source>The L2 coefficient of &apos;%1&apos;</source>
        <translation>&apos;%1&apos; の L2 係数</translation>
    </message>
    <message>
        <source>Both coefficients of &apos;%1&apos; are zero, so its penalty would do nothing.</source>
        <translation>&apos;%1&apos; の係数が両方とも 0 のため、ペナルティの効果がありません。</translation>
    </message>
    <message>
        <source>l1_weight and l2_weight are both zero, so the loss would always be zero.</source>
        <translation>l1_weight と l2_weight が両方とも 0 のため、損失が常に 0 になります。</translation>
    </message>
    <message>
        <source>eps is %1, but must lie between 0 and 0.5.</source>
        <translation>eps は %1 ですが、0 と 0.5 の間にしてください。</translation>
    </message>
    <message>
        <source>The loss and the label each need a name.</source>
        <translation>損失とラベルには、それぞれ名前が必要です。</translation>
    </message>
    <message>
        <source>The loss, the label and the sample weights need different names.</source>
        <translation>損失、ラベル、サンプルの重みには、それぞれ異なる名前が必要です。</translation>
    </message>
    <message>
        <source>A penalty cannot be added with the reduction &apos;none&apos;, which gives one loss for each sample.</source>
        <translation>リダクション &apos;none&apos; ではサンプルごとの損失になるため、ペナルティを追加できません。</translation>
    </message>
    <message>
        <source>A loss with the reduction &apos;none&apos; cannot be added to another.</source>
        <translation>リダクションが &apos;none&apos; の損失は、他の損失に加算できません。</translation>
    </message>
    <message>
        <source>The axis %1 does not exist: &apos;%2&apos; is %3.</source>
        <translation>軸 %1 は存在しません: &apos;%2&apos; は %3 です。</translation>
    </message>
    <message>
        <source>Nothing can be added to &apos;%1&apos;: with the reduction &apos;none&apos; it holds one loss for each sample.</source>
        <translation>&apos;%1&apos; には加算できません。リダクションが &apos;none&apos; で、サンプルごとの損失を保持しています。</translation>
    </message>
    <message>
        <source>The output &apos;%1&apos; is not a loss: it does not hold exactly one float.</source>
        <translation>出力 &apos;%1&apos; は損失ではありません。単一の浮動小数点値になっていません。</translation>
    </message>
    <message>
        <source>The model has no loss named &apos;%1&apos;. Add a loss first.</source>
        <translation>モデルに &apos;%1&apos; という名前の損失はありません。先に損失を追加してください。</translation>
    </message>
    <message>
        <source>The model has no loss named &apos;%1&apos;. It has %2.</source>
        <translation>モデルに &apos;%1&apos; という名前の損失はありません。損失は %2 です。</translation>
    </message>
    <message>
        <source>The model now imports opset %1, which the loss needs.</source>
        <translation>損失に必要なため、モデルに opset %1 をインポートしました。</translation>
    </message>
    <message>
        <source>The model already had a value named &apos;%1&apos;; that one is now &apos;%2&apos;.</source>
        <translation>モデルにはすでに &apos;%1&apos; という名前の値があったため、そちらを &apos;%2&apos; に変更しました。</translation>
    </message>
    <message numerus="yes">
        <source>Removed %n node(s) that only the other outputs needed.</source>
        <translation>
            <numerusform>他の出力だけに必要だった %n 個のノードを削除しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>There is only one class, so this loss is always zero. For one logit, use bce_logits.</source>
        <translation>クラスが 1 つしかないため、この損失は常に 0 です。ロジットが 1 つの場合は bce_logits を使ってください。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a ZipMap&apos;s output, so the loss uses the tensor behind it, &apos;%2&apos;. Labels are class positions, counted from 0.</source>
        <translation>&apos;%1&apos; は ZipMap の出力のため、元のテンソル &apos;%2&apos; を評価します。ラベルはクラスの位置 (0 始まり) です。</translation>
    </message>
    <message>
        <source>No tensor is chosen for a penalty.</source>
        <translation>ペナルティの対象のテンソルが選択されていません。</translation>
    </message>
    <message>
        <source>At opset %1 this loss needs a fixed number of classes, but the model&apos;s is dynamic.</source>
        <translation>opset %1 では、この損失にはクラス数の固定が必要ですが、モデルでは未確定です。</translation>
    </message>
    <message>
        <source>it has a term that this version of Graft does not know</source>
        <translation>このバージョンの Graft が認識できない項があります</translation>
    </message>
    <message>
        <source>a newer version of Graft wrote it</source>
        <translation>より新しいバージョンの Graft で書き込まれています</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>破損しています</translation>
    </message>
    <message>
        <source>the model has no such output</source>
        <translation>モデルに該当する出力がありません</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no longer part of it</source>
        <translation>&apos;%1&apos; はもう含まれていません</translation>
    </message>
    <message>
        <source>The model&apos;s own loss</source>
        <translation>モデル自身の損失</translation>
    </message>
    <message>
        <source>The model&apos;s record of its losses is ignored: %1.</source>
        <translation>モデル内の損失の記録を無視します: %1。</translation>
    </message>
    <message>
        <source>The record of the loss &apos;%1&apos; is stale, and is ignored: %2.</source>
        <translation>損失 &apos;%1&apos; の記録は古いため、無視します: %2。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds labels or integers (%2), which have no gradient. Put the loss on the probabilities or logits that it comes from.</source>
        <translation>&apos;%1&apos; はラベルまたは整数 (%2) のため、勾配がありません。その元になる確率かロジットを評価してください。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is of type %2, and a loss needs a float tensor.</source>
        <translation>&apos;%1&apos; は %2 型ですが、損失には浮動小数点テンソルが必要です。</translation>
    </message>
    <message>
        <source>The log loss takes probabilities of shape [N, k] or [N], and &apos;%1&apos; is %2.</source>
        <translation>対数損失には形状が [N, k] または [N] の確率が必要ですが、&apos;%1&apos; は %2 です。</translation>
    </message>
    <message>
        <source>Squared error</source>
        <translation>二乗誤差</translation>
    </message>
    <message>
        <source>For regression. Large errors count most.</source>
        <translation>回帰用です。大きな誤差ほど強く影響します。</translation>
    </message>
    <message>
        <source>Absolute error</source>
        <translation>絶対誤差</translation>
    </message>
    <message>
        <source>For regression with outliers.</source>
        <translation>外れ値のある回帰用です。</translation>
    </message>
    <message>
        <source>Elastic</source>
        <translation>Elastic</translation>
    </message>
    <message>
        <source>For regression: a mix of absolute and squared error.</source>
        <translation>回帰用です。絶対誤差と二乗誤差を組み合わせます。</translation>
    </message>
    <message>
        <source>Huber</source>
        <translation>Huber</translation>
    </message>
    <message>
        <source>For regression: squared up to δ, and linear beyond.</source>
        <translation>回帰用です。δ までは二乗、それを超えると線形です。</translation>
    </message>
    <message>
        <source>Log loss</source>
        <translation>対数損失</translation>
    </message>
    <message>
        <source>For a classifier that gives probabilities.</source>
        <translation>確率を出力する分類器用です。</translation>
    </message>
    <message>
        <source>Cross-entropy</source>
        <translation>交差エントロピー</translation>
    </message>
    <message>
        <source>For a classifier that gives logits, one for each class.</source>
        <translation>クラスごとのロジットを出力する分類器用です。</translation>
    </message>
    <message>
        <source>Binary cross-entropy</source>
        <translation>二値交差エントロピー</translation>
    </message>
    <message>
        <source>For logits of independent yes-or-no decisions.</source>
        <translation>それぞれが二値の判定を表すロジット用です。</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Multiply-adds</source>
        <translation>積和演算数</translation>
    </message>
    <message>
        <source>Gradient norm</source>
        <translation>勾配ノルム</translation>
    </message>
    <message>
        <source>Largest magnitude</source>
        <translation>最大絶対値</translation>
    </message>
    <message>
        <source>Share of zeros</source>
        <translation>ゼロの割合</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>ONNX graph</source>
        <translation>ONNX グラフ</translation>
    </message>
    <message>
        <source>Drawn by Graft</source>
        <translation>Graft で作図</translation>
    </message>
    <message>
        <source>There is not enough memory for the image.</source>
        <translation>画像用のメモリが不足しています。</translation>
    </message>
    <message>
        <source>The image could not be encoded.</source>
        <translation>画像をエンコードできませんでした。</translation>
    </message>
    <message>
        <source>The graph is too large for a PNG, and is drawn at %1 %. SVG and PDF keep all detail.</source>
        <translation>グラフが PNG には大きすぎるため、%1 % で描画します。SVG と PDF なら細部まで保持されます。</translation>
    </message>
    <message>
        <source>Cannot tell the format of %1: the name must end in .svg, .png, .pdf or .dot.</source>
        <translation>%1 の形式を判別できません。名前の末尾は .svg、.png、.pdf、.dot のいずれかにしてください。</translation>
    </message>
    <message>
        <source>About Graft</source>
        <translation>Graft について</translation>
    </message>
    <message>
        <source>Graft %1, an editor for ONNX models</source>
        <translation>Graft %1 (ONNX モデルのエディター)</translation>
    </message>
    <message>
        <source>It is built on Qt %1, ONNX, ONNX Runtime, Graphviz, libzip and QCustomPlot. Because of QCustomPlot, this program comes under the GNU General Public License, version 3, and without any warranty.

Graft makes no network requests.</source>
        <translation>Qt %1、ONNX、ONNX Runtime、Graphviz、libzip、QCustomPlot を使用しています。QCustomPlot を使用しているため、このプログラムは GNU General Public License バージョン 3 の下で、一切の保証なしに提供されます。

Graft はネットワーク通信を行いません。</translation>
    </message>
    <message>
        <source>Unsaved edits</source>
        <translation>未保存の編集</translation>
    </message>
    <message>
        <source>Save the edits to %1 before closing it?</source>
        <translation>閉じる前に %1 の編集内容を保存しますか?</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>ドラッグ</translation>
    </message>
    <message>
        <source>Pans</source>
        <translation>表示位置を移動</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>ホイール</translation>
    </message>
    <message>
        <source>Zooms to the cursor</source>
        <translation>カーソル位置を中心にズーム</translation>
    </message>
    <message>
        <source>Shift+wheel, Page Up, Page Down</source>
        <translation>Shift+ホイール、Page Up、Page Down</translation>
    </message>
    <message>
        <source>Scrolls along the graph</source>
        <translation>グラフに沿ってスクロール</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>クリック</translation>
    </message>
    <message>
        <source>Selects a node, a weight&apos;s row or an edge</source>
        <translation>ノード、重みの行、エッジを選択</translation>
    </message>
    <message>
        <source>Ctrl+click</source>
        <translation>Ctrl+クリック</translation>
    </message>
    <message>
        <source>Adds to the selection, or removes from it</source>
        <translation>選択に追加、または選択から除外</translation>
    </message>
    <message>
        <source>Shift+drag, Ctrl+drag</source>
        <translation>Shift+ドラッグ、Ctrl+ドラッグ</translation>
    </message>
    <message>
        <source>Selects with a rubber band</source>
        <translation>矩形で範囲選択</translation>
    </message>
    <message>
        <source>Double-click, Enter</source>
        <translation>ダブルクリック、Enter</translation>
    </message>
    <message>
        <source>Folds or unfolds a block, or opens a subgraph</source>
        <translation>ブロックの折りたたみ/展開、またはサブグラフを開く</translation>
    </message>
    <message>
        <source>Double-click a weight</source>
        <translation>重みをダブルクリック</translation>
    </message>
    <message>
        <source>Shows its values</source>
        <translation>値を表示</translation>
    </message>
    <message>
        <source>Drag from the dot under a card</source>
        <translation>カードの下の点からドラッグ</translation>
    </message>
    <message>
        <source>Draws a wire to an input or an output</source>
        <translation>入力または出力へ接続</translation>
    </message>
    <message>
        <source>Click an edge, then Delete</source>
        <translation>エッジをクリックして Delete</translation>
    </message>
    <message>
        <source>Disconnects it</source>
        <translation>エッジを切断</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>矢印キー</translation>
    </message>
    <message>
        <source>Follow the edges</source>
        <translation>エッジに沿って移動</translation>
    </message>
    <message>
        <source>Shift+arrow keys</source>
        <translation>Shift+矢印キー</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>表示位置を移動</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Clears the selection</source>
        <translation>選択を解除</translation>
    </message>
    <message>
        <source>Mouse and keys</source>
        <translation>マウスとキー操作</translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; is not a whole number.</source>
        <translation>%1: &apos;%2&apos; は整数ではありません。</translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; is not a number.</source>
        <translation>%1: &apos;%2&apos; は数値ではありません。</translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; is not a JSON object.</source>
        <translation>%1: &apos;%2&apos; は JSON オブジェクトではありません。</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) added</source>
        <translation>
            <numerusform>%n 個のノードを追加</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) removed</source>
        <translation>
            <numerusform>%n 個のノードを削除</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing to change</source>
        <translation>変更なし</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Write a name, &apos;=&apos; and a value.</source>
        <translation>名前、&apos;=&apos;、値の順に入力してください。</translation>
    </message>
    <message>
        <source>new entry</source>
        <translation>新しい項目</translation>
    </message>
    <message>
        <source>key = value</source>
        <translation>キー = 値</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>バージョン</translation>
    </message>
    <message>
        <source>new import</source>
        <translation>新しいインポート</translation>
    </message>
    <message>
        <source>domain = version</source>
        <translation>ドメイン = バージョン</translation>
    </message>
    <message numerus="yes">
        <source>%n item(s) selected</source>
        <translation>
            <numerusform>%n 個の項目を選択中</numerusform>
        </translation>
    </message>
    <message>
        <source>Open the subgraph</source>
        <translation>サブグラフを開く</translation>
    </message>
    <message>
        <source>View the values…</source>
        <translation>値を表示…</translation>
    </message>
    <message>
        <source>Unset</source>
        <translation>設定を解除</translation>
    </message>
    <message>
        <source>required</source>
        <translation>必須</translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation>%1 (既定)</translation>
    </message>
    <message>
        <source>Add an empty subgraph</source>
        <translation>空のサブグラフを追加</translation>
    </message>
    <message>
        <source>new attribute</source>
        <translation>新しい属性</translation>
    </message>
    <message>
        <source>Add an attribute…</source>
        <translation>属性を追加…</translation>
    </message>
    <message>
        <source>not connected</source>
        <translation>未接続</translation>
    </message>
    <message>
        <source>New input…</source>
        <translation>新しい入力…</translation>
    </message>
    <message>
        <source>New weight…</source>
        <translation>新しい重み…</translation>
    </message>
    <message>
        <source>Connect to…</source>
        <translation>接続元を選択…</translation>
    </message>
    <message>
        <source>Transpose before…</source>
        <translation>直前で転置…</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>切断</translation>
    </message>
    <message>
        <source>omitted</source>
        <translation>省略</translation>
    </message>
    <message>
        <source>Make it an output</source>
        <translation>出力にする</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>名前を変更…</translation>
    </message>
    <message>
        <source>Transpose after…</source>
        <translation>直後で転置…</translation>
    </message>
    <message>
        <source>Add another output</source>
        <translation>出力をもう 1 つ追加</translation>
    </message>
    <message>
        <source>Remove this output</source>
        <translation>この出力を削除</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a size nor a name.</source>
        <translation>&apos;%1&apos; はサイズでも名前でもありません。</translation>
    </message>
    <message>
        <source>Elements</source>
        <translation>要素</translation>
    </message>
    <message>
        <source>Trainable</source>
        <translation>学習対象</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>はい</translation>
    </message>
    <message>
        <source>no</source>
        <translation>いいえ</translation>
    </message>
    <message>
        <source>Data file</source>
        <translation>データファイル</translation>
    </message>
    <message>
        <source>Initializer</source>
        <translation>初期化子</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>Only declare a shape…</source>
        <translation>形状の宣言のみ変更…</translation>
    </message>
    <message>
        <source>Declared as</source>
        <translation>宣言</translation>
    </message>
    <message>
        <source>sparse</source>
        <translation>スパース</translation>
    </message>
    <message>
        <source>Made by</source>
        <translation>出力元</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>使用先</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>省略可</translation>
    </message>
    <message>
        <source>any number</source>
        <translation>可変個</translation>
    </message>
    <message>
        <source>%1, unchanged since opset %2</source>
        <translation>%1 (opset %2 以降の定義)</translation>
    </message>
    <message>
        <source>other</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>default %1</source>
        <translation>既定値 %1</translation>
    </message>
    <message>
        <source>Linear regression</source>
        <translation>線形回帰</translation>
    </message>
    <message>
        <source>Two nodes. Try a loss and a penalty on it.</source>
        <translation>ノードは 2 つです。損失とペナルティを試せます。</translation>
    </message>
    <message>
        <source>Small classifier</source>
        <translation>小さな分類器</translation>
    </message>
    <message>
        <source>Two layers that give logits for three classes.</source>
        <translation>3 クラスのロジットを出力する 2 層のモデルです。</translation>
    </message>
    <message>
        <source>Edge filter</source>
        <translation>エッジフィルター</translation>
    </message>
    <message>
        <source>Convolutions on images of any size.</source>
        <translation>任意のサイズの画像に畳み込みを行います。</translation>
    </message>
    <message>
        <source>Branches</source>
        <translation>分岐</translation>
    </message>
    <message>
        <source>An If node with two subgraphs to look into.</source>
        <translation>If ノードの 2 つのサブグラフの中を見られます。</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>実行</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Leave empty for no comparison</source>
        <translation>比較しない場合は空欄</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>ファイル…</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>フォルダー…</translation>
    </message>
    <message>
        <source>Relative tolerance</source>
        <translation>相対許容誤差</translation>
    </message>
    <message>
        <source>Absolute tolerance</source>
        <translation>絶対許容誤差</translation>
    </message>
    <message>
        <source>Every run is compared with this file: an .npz keyed by output name, one of ONNX&apos;s test-data folders, or an .npy, .pb or table for the first output.</source>
        <translation>実行のたびに、出力名をキーとする .npz または ONNX のテストデータフォルダーと比較します。.npy、.pb、表の場合は、最初の出力と比較します。</translation>
    </message>
    <message>
        <source>Expected outputs:</source>
        <translation>期待する出力:</translation>
    </message>
    <message>
        <source>Relative tolerance:</source>
        <translation>相対許容誤差:</translation>
    </message>
    <message>
        <source>Absolute tolerance:</source>
        <translation>絶対許容誤差:</translation>
    </message>
    <message>
        <source>Compare with expected outputs</source>
        <translation>期待する出力と比較</translation>
    </message>
    <message>
        <source>Values (*.npz *.npy *.pb *.csv *.tsv)</source>
        <translation>値 (*.npz *.npy *.pb *.csv *.tsv)</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>追加…</translation>
    </message>
    <message>
        <source>Remove all</source>
        <translation>すべて削除</translation>
    </message>
    <message>
        <source>Execution provider:</source>
        <translation>実行プロバイダー:</translation>
    </message>
    <message>
        <source>Custom operators:</source>
        <translation>カスタム演算子:</translation>
    </message>
    <message>
        <source>A library runs its own code, so add only one that you trust. It stays loaded until this tab is closed.</source>
        <translation>ライブラリはプログラムです。信頼できるものだけを追加してください。このタブでのみ、タブを閉じるまで有効です。</translation>
    </message>
    <message>
        <source>Runtime</source>
        <translation>ランタイム</translation>
    </message>
    <message>
        <source>Choose a library of custom operators</source>
        <translation>カスタム演算子ライブラリの選択</translation>
    </message>
    <message>
        <source>Libraries (*.so *.so.* *.dylib *.dll)</source>
        <translation>ライブラリ (*.so *.so.* *.dylib *.dll)</translation>
    </message>
    <message>
        <source>NumPy archive (*.npz)</source>
        <translation>NumPy アーカイブ (*.npz)</translation>
    </message>
    <message>
        <source>NumPy array (*.npy)</source>
        <translation>NumPy 配列 (*.npy)</translation>
    </message>
    <message>
        <source>ONNX value (*.pb)</source>
        <translation>ONNX の値 (*.pb)</translation>
    </message>
    <message>
        <source>Table (*.csv)</source>
        <translation>表 (*.csv)</translation>
    </message>
    <message>
        <source>Export the outputs</source>
        <translation>出力をエクスポート</translation>
    </message>
    <message>
        <source>The outputs were not exported</source>
        <translation>出力をエクスポートできませんでした</translation>
    </message>
    <message numerus="yes">
        <source>%n output(s) as expected.</source>
        <translation>
            <numerusform>%n 個の出力が期待どおりです。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n output(s) not as expected.</source>
        <translation>
            <numerusform>%n 個の出力が期待と異なります。</numerusform>
        </translation>
    </message>
    <message>
        <source>From %1 to %2, mean %3</source>
        <translation>%1 ～ %2、平均 %3</translation>
    </message>
    <message>
        <source>%1 NaN or infinite</source>
        <translation>NaN または無限大 %1 個</translation>
    </message>
    <message>
        <source>NumPy archives (*.npz)</source>
        <translation>NumPy アーカイブ (*.npz)</translation>
    </message>
    <message>
        <source>NumPy arrays (*.npy)</source>
        <translation>NumPy 配列 (*.npy)</translation>
    </message>
    <message>
        <source>ONNX tensors (*.pb)</source>
        <translation>ONNX テンソル (*.pb)</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>表 (*.csv)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>The values were not exported</source>
        <translation>値をエクスポートできませんでした</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Custom operators</source>
        <translation>カスタム演算子</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>a score of an output</comment>
        <translation>%2 の%1</translation>
    </message>
    <message>
        <source>Rewrites the data file without the bytes that this model no longer uses. Older copies of the model need those.</source>
        <translation>このモデルが使わなくなったバイトを除いてデータファイルを書き直します。モデルの古いコピーにはそれらが必要です。</translation>
    </message>
    <message>
        <source>--%1 takes the name of a file to write.</source>
        <translation>--%1 には書き込むファイルの名前を指定します。</translation>
    </message>
    <message>
        <source>Columns of &apos;%1&apos;</source>
        <translation>&apos;%1&apos; の列</translation>
    </message>
    <message>
        <source>Classes of &apos;%1&apos;</source>
        <translation>&apos;%1&apos; のクラス</translation>
    </message>
    <message>
        <source>Trained on</source>
        <translation>学習データ</translation>
    </message>
    <message>
        <source>Another Graft is changing %1. Waiting for it to finish…</source>
        <translation>別の Graft が %1 を変更しています。終了を待っています…</translation>
    </message>
    <message>
        <source>Every step</source>
        <translation>すべてのステップ</translation>
    </message>
    <message>
        <source>Every rewrite</source>
        <translation>すべての書き換え</translation>
    </message>
    <message>
        <source>Generated inputs</source>
        <translation>生成された入力</translation>
    </message>
    <message numerus="yes">
        <source>Training %n tensor(s) with %1 parameters: %2.</source>
        <translation>
            <numerusform>%n 個のテンソル（パラメータ数 %1）を学習します: %2。</numerusform>
        </translation>
    </message>
    <message>
        <source>Not trained: %1.</source>
        <translation>学習対象外: %1。</translation>
    </message>
    <message>
        <source>The training was stopped after step %1.</source>
        <translation>学習はステップ %1 の後で停止されました。</translation>
    </message>
    <message>
        <source>The weights are those of that step.</source>
        <translation>重みはそのステップのものです。</translation>
    </message>
    <message>
        <source>The share of the rows to use for validation, such as 0.2. If the model was trained on this data before, the same rows are used.</source>
        <translation>検証用に取り分ける行の割合（例: 0.2）。以前に学習したデータでは、そのときと同じ行です。</translation>
    </message>
    <message>
        <source>This saves %1, and removes from %2 the %3 of weights that it no longer uses.</source>
        <translation>%1 を保存し、使われなくなった重み %3 を %2 から削除します。</translation>
    </message>
    <message>
        <source>In this folder, that applies to %1.</source>
        <translation>このフォルダーでは %1 が該当します。</translation>
    </message>
    <message>
        <source>The data file holds nothing that this model does not use.</source>
        <translation>データファイルに、このモデルが使わないものはありません。</translation>
    </message>
    <message>
        <source>Compact the data file</source>
        <translation>データファイルを圧縮</translation>
    </message>
    <message>
        <source>Save and compact</source>
        <translation>保存して圧縮</translation>
    </message>
    <message>
        <source>Co&amp;mpact the data file…</source>
        <translation>データファイルを圧縮(&amp;M)…</translation>
    </message>
    <message>
        <source>Row %1 of &apos;%2&apos; has the class −100, which this loss does not leave out. Remove the loss, and add it again.</source>
        <translation>&apos;%2&apos; の行 %1 のクラスは −100 ですが、この損失はそれを除外しません。損失を削除して追加し直してください。</translation>
    </message>
    <message>
        <source>The column &apos;%1&apos; names %2 of the model&apos;s %3 classes, and the model knows them only by number. List all their names in its order.</source>
        <translation>列 &apos;%1&apos; にはモデルの %3 クラスのうち %2 個の名前しかなく、モデルはクラスを番号でしか知りません。すべての名前をモデルの順に指定してください。</translation>
    </message>
    <message numerus="yes">
        <source>The model was trained with the column(s) %1 for &apos;%2&apos;, which the table lacks. Rename the columns, or choose them for that input.</source>
        <translation>
            <numerusform>モデルは &apos;%2&apos; に列 %1 を使って学習されましたが、表にありません。列名を変えるか、この入力の列を選んでください。</numerusform>
        </translation>
    </message>
    <message>
        <source>No column is named as in the model&apos;s training (%1), so &apos;%2&apos; takes them in the table&apos;s order.</source>
        <translation>学習時と同じ名前の列 (%1) がないため、&apos;%2&apos; は表の順に列を使います。</translation>
    </message>
    <message>
        <source>the length of the past</source>
        <translation>過去の長さ</translation>
    </message>
    <message>
        <source>all ones</source>
        <translation>すべて 1</translation>
    </message>
    <message>
        <source>16 kHz</source>
        <translation>16 kHz</translation>
    </message>
    <message>
        <source>a causal mask</source>
        <translation>因果マスク</translation>
    </message>
    <message>
        <source>a mask of the given lengths</source>
        <translation>指定された長さのマスク</translation>
    </message>
    <message>
        <source>a mask with a gap</source>
        <translation>欠けのあるマスク</translation>
    </message>
    <message>
        <source>a mask that hides nothing</source>
        <translation>何も隠さないマスク</translation>
    </message>
    <message>
        <source>positions from %1</source>
        <translation>%1 からの位置</translation>
    </message>
    <message>
        <source>two segments</source>
        <translation>2 つのセグメント</translation>
    </message>
    <message>
        <source>all zeros</source>
        <translation>すべて 0</translation>
    </message>
    <message>
        <source>the true length</source>
        <translation>実際の長さ</translation>
    </message>
    <message>
        <source>lengths with a gap</source>
        <translation>欠けのある長さ</translation>
    </message>
    <message>
        <source>whether there is a past</source>
        <translation>過去があるかどうか</translation>
    </message>
    <message>
        <source>an empty cache</source>
        <translation>空のキャッシュ</translation>
    </message>
    <message>
        <source>The inputs are too large to generate: with &apos;%1&apos;, of the shape %2, they have over %3 elements in all. Give them values, or make their dimensions smaller.</source>
        <translation>入力が大きすぎて生成できません。形状 %2 の &apos;%1&apos; を含めると合計 %3 要素を超えます。値を指定するか、次元を小さくしてください。</translation>
    </message>
    <message>
        <source>as chosen</source>
        <translation>選択どおり</translation>
    </message>
    <message>
        <source>The results depend on made-up values for %1.</source>
        <translation>結果は %1 の仮の値に基づいています。</translation>
    </message>
    <message>
        <source>The batch size of &apos;%1&apos; is declared as dynamic, but the graph needs it to be %2.</source>
        <translation>&apos;%1&apos; のバッチは可変と宣言されていますが、グラフは %2 を必要とします。</translation>
    </message>
    <message>
        <source>The image %1 has %2 × %3 pixels, which is too large to read.</source>
        <translation>画像 %1 は %2 × %3 ピクセルあり、大きすぎて読み込めません。</translation>
    </message>
    <message>
        <source>No column names the images of &apos;%1&apos;, so they go with the rows in the order of their names.</source>
        <translation>&apos;%1&apos; の画像名を示す列がないため、名前順に行と対応させます。</translation>
    </message>
    <message>
        <source>The images for &apos;%1&apos; are matched to the table&apos;s rows by file name.</source>
        <translation>表の各行は &apos;%1&apos; の画像を名前で探します。</translation>
    </message>
    <message>
        <source>Images that the table does not name are left out: %1 of %2.</source>
        <translation>表にない画像は除外されます: %2 枚中 %1 枚。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>%1 行目: %2</translation>
    </message>
    <message>
        <source>There is no image &apos;%1&apos;.</source>
        <translation>画像 &apos;%1&apos; はありません。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; may mean %2 or %3.</source>
        <translation>&apos;%1&apos; は %2 と %3 のどちらにも該当します。</translation>
    </message>
    <message>
        <source>Line %1 names the image %2 too.</source>
        <translation>%1 行目も画像 %2 を指定しています。</translation>
    </message>
    <message>
        <source>random</source>
        <translation>ランダム</translation>
    </message>
    <message numerus="yes">
        <source>The model was trained on this data before, so the same %n row(s) are held out.</source>
        <translation>
            <numerusform>このデータで以前に学習したため、同じ %n 行を検証用に取り分けます。</numerusform>
        </translation>
    </message>
    <message>
        <source>The model was trained on all of these rows before, so none is left for validation.</source>
        <translation>これらすべての行で以前に学習したため、検証用の行は残っていません。</translation>
    </message>
    <message>
        <source>Row %1 of &apos;%2&apos; holds %3, and a sample&apos;s weight must not be negative.</source>
        <translation>&apos;%2&apos; の行 %1 は %3 ですが、サンプルの重みは負にできません。</translation>
    </message>
    <message>
        <source>The data has no &apos;%1&apos;, so it is generated: %2.</source>
        <translation>データに &apos;%1&apos; がないため生成します: %2。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a sum over the samples, so the objective depends on the batch size.</source>
        <translation>&apos;%1&apos; はサンプルについての和ではないため、最小化されるものはバッチサイズに依存します。</translation>
    </message>
    <message>
        <source>loss %1 per row</source>
        <translation>損失 %1（1 行あたり）</translation>
    </message>
    <message>
        <source>%1, accuracy %2 %</source>
        <translation>%1、正解率 %2 %</translation>
    </message>
    <message>
        <source>None of the tensors that the loss depends on is trainable. Mark some as trainable.</source>
        <translation>損失が依存するテンソルに学習対象がありません。学習対象に指定してください。</translation>
    </message>
    <message>
        <source>The model has no tensor to train. If its weights are attributes, the rewrite lift-ml-ops helps; if they are Constant nodes, lift-constants.</source>
        <translation>学習できるテンソルがありません。重みが属性なら lift-ml-ops、Constant ノードなら lift-constants が役立ちます。</translation>
    </message>
    <message>
        <source>The weights are those after step %1, the best that were seen.</source>
        <translation>重みは、最良だったステップ %1 の後のものです。</translation>
    </message>
    <message>
        <source>The weights stay as they were.</source>
        <translation>重みは元のままです。</translation>
    </message>
    <message>
        <source>The training made the model worse: its loss went from %1 to %2. A lower learning rate may help.</source>
        <translation>学習でモデルが悪化しました。損失は %1 から %2 になりました。学習率を下げると改善するかもしれません。</translation>
    </message>
    <message>
        <source>The training did not improve the model: its loss went from %1 to %2.</source>
        <translation>学習でモデルは改善しませんでした。損失は %1 から %2 になりました。</translation>
    </message>
    <message>
        <source>No row contributes to the loss: each has the weight 0, or an ignored label.</source>
        <translation>有効な行がありません。すべて重みが 0 か、除外されるラベルです。</translation>
    </message>
    <message>
        <source>The training was interrupted in epoch %1. %2</source>
        <translation>学習はエポック %1 で中断しました。%2</translation>
    </message>
    <message>
        <source>The training diverged in epoch %1. %2 A lower learning rate may help.</source>
        <translation>学習はエポック %1 で発散しました。%2 学習率を下げると改善するかもしれません。</translation>
    </message>
    <message>
        <source>Its kernel &apos;%1&apos; has no fixed size. Give the node the attribute kernel_shape.</source>
        <translation>カーネル &apos;%1&apos; のサイズが固定されていません。ノードに属性 kernel_shape を指定してください。</translation>
    </message>
    <message>
        <source>The number of axes of &apos;%1&apos; changes with the sizes of the inputs. Fix those with set-shape, or give its axes to a Squeeze before it.</source>
        <translation>&apos;%1&apos; の軸の数が入力のサイズによって変わります。set-shape で固定するか、手前の Squeeze に軸を指定してください。</translation>
    </message>
    <message>
        <source>Its inputs and attributes do not fit together. Check the model, and fix its problems first.</source>
        <translation>入力と属性が整合しません。モデルを検査し、先に問題を直してください。</translation>
    </message>
    <message numerus="yes">
        <source>Replaced %n scikit-learn operator(s) by standard ones first.</source>
        <translation>
            <numerusform>先に %n 個の scikit-learn 演算子を標準の演算子に置き換えました。</numerusform>
        </translation>
    </message>
    <message>
        <source>The gradients need the model in another form, and converting it changes its results. %1</source>
        <translation>勾配にはモデルの変換が必要ですが、変換すると結果が変わります。%1</translation>
    </message>
    <message>
        <source>Compared the converted model with the original. %1</source>
        <translation>変換後のモデルを元のモデルと比較しました。%1</translation>
    </message>
    <message>
        <source>Its output_shape is smaller than its input, so ONNX cannot infer a shape. Use the attribute pads instead.</source>
        <translation>output_shape が入力より小さく、ONNX は形状を求められません。代わりに属性 pads を使ってください。</translation>
    </message>
    <message>
        <source>%1 is not compacted, because it also holds the weights of %2. Save this model under a new name, which gives it a data file of its own.</source>
        <translation>%1 には %2 の重みも含まれるため圧縮しません。このモデルを別名で保存すると、専用のデータファイルができます。</translation>
    </message>
    <message>
        <source>Removed %1 from %2: weights that this model no longer uses. Older copies of the model that shared the file have lost their weights.</source>
        <translation>このモデルが使わない重み %1 を %2 から削除しました。このファイルを共有していた古いコピーは重みを失いました。</translation>
    </message>
    <message>
        <source>Another program changed %1 during the save. Save again.</source>
        <translation>保存中に別のプログラムが %1 を変更しました。もう一度保存してください。</translation>
    </message>
    <message>
        <source>Cannot write %1: Graft could not open it again. %2</source>
        <translation>%1 を書き込めません。Graft で再び開けなくなります。%2</translation>
    </message>
    <message>
        <source>The model was saved, but its data file still has a temporary name. Compact it again. %1</source>
        <translation>モデルは保存されましたが、データファイルは仮の名前です。もう一度圧縮してください。%1</translation>
    </message>
    <message>
        <source>a number of 0 or more</source>
        <translation>0 以上の数</translation>
    </message>
    <message>
        <source>The step was applied although it changes the model&apos;s results. %1</source>
        <translation>モデルの結果が変わりますが、ステップを適用しました。%1</translation>
    </message>
    <message>
        <source>The step changes the model&apos;s results. %1 To accept that, give the step a &quot;tolerance&quot;, or &quot;verify&quot;: false.</source>
        <translation>このステップはモデルの結果を変えます。%1 許容するには、ステップに &quot;tolerance&quot; か &quot;verify&quot;: false を指定してください。</translation>
    </message>
    <message>
        <source>It does not say how many heads it has.</source>
        <translation>ヘッド数が指定されていません。</translation>
    </message>
    <message>
        <source>Graft knows the opsets up to %1, so it cannot tell what an operator means at opset %2.</source>
        <translation>Graft が知っている opset は %1 までのため、opset %2 での演算子の意味は分かりません。</translation>
    </message>
    <message>
        <source>The relative error to accept; 0.02 for float16, and 0.0001 from float64 to float32.</source>
        <translation>許容する相対誤差。float16 では 0.02、float64 から float32 では 0.0001。</translation>
    </message>
    <message>
        <source>ONNX&apos;s definition would round its attributes to whole numbers.</source>
        <translation>ONNX の定義では属性が整数に丸められてしまいます。</translation>
    </message>
    <message>
        <source>The numbers in %1 lie beyond the range of float16, so the nodes that read them keep their type.</source>
        <translation>%1 の数値は float16 の範囲外のため、それを読むノードは型を保ちます。</translation>
    </message>
    <message numerus="yes">
        <source>Kept the type of %n node(s) that compute with sizes or other whole numbers, which float16 holds exactly only up to 2048.</source>
        <translation>
            <numerusform>サイズなどの整数を計算する %n 個のノードは型を保ちました。float16 が正確に表せる整数は 2048 までです。</numerusform>
        </translation>
    </message>
    <message>
        <source>Before opset 20 it takes only images.</source>
        <translation>opset 20 より前は画像しか扱えません。</translation>
    </message>
    <message>
        <source>At opset %1 it cannot shrink an axis in the same way.</source>
        <translation>opset %1 では同じ方法で軸を縮小できません。</translation>
    </message>
    <message>
        <source>The relative error to accept.</source>
        <translation>許容する相対誤差。</translation>
    </message>
    <message>
        <source>Its target shape was written for the old size, and it is unclear which of its axes should change.</source>
        <translation>目標の形状は元のサイズ用に書かれており、どの軸を変えるべきか分かりません。</translation>
    </message>
    <message>
        <source>It needs a multiple of %1 on an axis that changes.</source>
        <translation>変更される軸には %1 の倍数が必要です。</translation>
    </message>
    <message>
        <source>It works along an axis that a Reshape created, and it is unclear whether that axis or its neighbor should change.</source>
        <translation>Reshape が作った軸に沿って動作しますが、元のサイズからはその軸と隣の軸のどちらを変えるべきか分かりません。</translation>
    </message>
    <message>
        <source>The constant &apos;%1&apos; is %2, which seems to count the elements of the old size.</source>
        <translation>定数 &apos;%1&apos; は %2 で、元のサイズの要素数と思われます。</translation>
    </message>
    <message>
        <source>Its constant &apos;%1&apos; may be a table of positions that was cut to the old size.</source>
        <translation>定数 &apos;%1&apos; は元のサイズに切り詰められた位置テーブルかもしれません。</translation>
    </message>
    <message>
        <source>The opsets of &apos;%1&apos; are %2 and %3, and these operators may have changed in between: %4.</source>
        <translation>&apos;%1&apos; の opset は %2 と %3 で、その間に次の演算子が変わった可能性があります: %4。</translation>
    </message>
    <message>
        <source>Converted this model from opset %1 to %2.</source>
        <translation>このモデルを opset %1 から %2 に変換しました。</translation>
    </message>
    <message>
        <source>Converted the new nodes from opset %1 to %2.</source>
        <translation>新しいノードを opset %1 から %2 に変換しました。</translation>
    </message>
    <message>
        <source>The opsets are %1 and %2, and neither model can be converted to the other&apos;s. %3</source>
        <translation>opset は %1 と %2 で、どちらのモデルも他方の opset に変換できません。%3</translation>
    </message>
    <message>
        <source>It reads position %1 of an axis of size %2, and it is unclear which position it should read at another size.</source>
        <translation>長さ %2 の軸の位置 %1 を取りますが、別のサイズでどの位置を取るべきか分かりません。</translation>
    </message>
    <message>
        <source>Its constant &apos;%1&apos; was made for the old size.</source>
        <translation>定数 &apos;%1&apos; は元のサイズ用です。</translation>
    </message>
    <message>
        <source>Its attribute &apos;%1&apos; was made for the old size.</source>
        <translation>属性 &apos;%1&apos; は元のサイズ用です。</translation>
    </message>
    <message>
        <source>It spans %1 elements, the whole of a changed axis, and it is unclear how many it should span at another size.</source>
        <translation>変更された軸の全体にあたる %1 要素を覆っており、別のサイズで何要素にすべきか分かりません。</translation>
    </message>
    <message>
        <source>The model accepts smaller sizes. At a larger size, %1 fails.</source>
        <translation>モデルは小さいサイズを受け付けます。大きいサイズでは %1 が妨げになります。</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>警告: %1</translation>
    </message>
    <message>
        <source>Positions near the end of a changed axis now count from its end, in %1.</source>
        <translation>%1 では、変更された軸の末尾付近の位置を末尾から数えるようにしました。</translation>
    </message>
    <message>
        <source>The blocks keep their size, and their number changes, in %1.</source>
        <translation>%1 では、ブロックのサイズは変わらず、数が変わります。</translation>
    </message>
    <message>
        <source>Inlined the call of a function that held the old sizes, at %1.</source>
        <translation>%1 で、元のサイズを含む関数の呼び出しをインライン化しました。</translation>
    </message>
    <message>
        <source>The shape of its result at another size is not known.</source>
        <translation>別のサイズでの結果の形状が分かりません。</translation>
    </message>
    <message>
        <source>In a batch of %1, &apos;%2&apos; differs from the results of the samples run one by one.</source>
        <translation>バッチ %1 では、&apos;%2&apos; が各サンプル単独の結果と一致しません。</translation>
    </message>
    <message>
        <source>Its target shape is computed in part, and does not fit the new size.</source>
        <translation>目標の形状は一部が計算されており、新しいサイズに合いません。</translation>
    </message>
    <message>
        <source>It repeats its input %1 times, which may be the old size of a changed axis.</source>
        <translation>入力を %1 回繰り返しますが、これは変更された軸の元のサイズかもしれません。</translation>
    </message>
    <message>
        <source>It resizes %1 to %2, and it is unclear what it should produce at another size.</source>
        <translation>%1 を %2 にリサイズしますが、別のサイズで何を出すべきか分かりません。</translation>
    </message>
    <message>
        <source>Whether the values of a quantized weight go through its scale and zero point. By default they do, unless they come as an array of integers.</source>
        <translation>量子化された重みの値をスケールとゼロ点で変換するかどうか。整数の配列でない限り、既定で変換します。</translation>
    </message>
    <message>
        <source>Set by training: the column names, class names and validation split to store in the model.</source>
        <translation>学習が設定します。モデルがデータについて記憶する内容です。</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>検証</translation>
    </message>
    <message>
        <source>Whether to check the step by running the model.</source>
        <translation>モデルを実行してステップを検証するかどうか。</translation>
    </message>
    <message>
        <source>The relative error to accept, such as 0.01. Without one, only rounding may differ.</source>
        <translation>許容する相対誤差（例: 0.01）。指定しない場合、丸め誤差のみ許容します。</translation>
    </message>
    <message>
        <source>That would change which weights are trained.</source>
        <translation>学習される重みが変わってしまいます。</translation>
    </message>
    <message>
        <source>The fused weights would be too small for float16.</source>
        <translation>融合後の重みは float16 には小さすぎます。</translation>
    </message>
    <message>
        <source>Stores equal initializers once. Weights can then no longer be trained apart, so simplify merges only constants.</source>
        <translation>同一の初期化子を 1 つにまとめます。重みを別々に学習できなくなるため、simplify は定数だけをまとめます。</translation>
    </message>
    <message>
        <source>Going back to opset %1 changes the results. Convert the model to opset %2 first. %3</source>
        <translation>opset %1 に戻すと結果が変わります。先にモデルを opset %2 に変換してください。%3</translation>
    </message>
    <message>
        <source>How the samples&apos; losses are combined. The default depends on the loss function, or on the loss that it is added to.</source>
        <translation>サンプルの損失のまとめ方。既定値は損失関数、または加算先の損失によります。</translation>
    </message>
    <message>
        <source>The loss &apos;%1&apos; stays, since the model has no other output. Make its prediction an output first.</source>
        <translation>他に出力がないため、損失 &apos;%1&apos; は残ります。先に予測を出力にしてください。</translation>
    </message>
    <message>
        <source>A hand-built loss output to remove along with Graft&apos;s own losses.</source>
        <translation>Graft の損失に加えて取り除く出力（手作業で作った損失）。</translation>
    </message>
    <message>
        <source>Replace the model</source>
        <translation>モデルを置換</translation>
    </message>
    <message>
        <source>Replaces the model by another one. Training does this if the weights were edited while it ran.</source>
        <translation>別のモデルに置き換えます。学習中に重みが編集された場合に学習が行います。</translation>
    </message>
    <message>
        <source>It does not accept tensors of type %1.</source>
        <translation>型 %1 のテンソルは扱えません。</translation>
    </message>
    <message>
        <source>ONNX could not read the text again.</source>
        <translation>ONNX はテキストを読み直せませんでした。</translation>
    </message>
    <message>
        <source>Cannot write %1: it is one of the files being read. Choose another name.</source>
        <translation>%1 は読み込み対象のファイルのため書き込めません。別の名前を選んでください。</translation>
    </message>
    <message>
        <source>Cannot write %1: it holds the weights of %2. Choose another name.</source>
        <translation>%1 には %2 の重みが入っているため書き込めません。別の名前を選んでください。</translation>
    </message>
    <message>
        <source>Cannot write %1: another result goes to the same file. Choose another name.</source>
        <translation>%1 には別の結果も書き込まれるため書き込めません。別の名前を選んでください。</translation>
    </message>
    <message>
        <source>A newer version of Graft wrote the model&apos;s record of its data, the metadata entry &apos;%1&apos;.</source>
        <translation>モデルのデータ記録（メタデータ &apos;%1&apos;）は新しい版の Graft が書いたものです。</translation>
    </message>
    <message>
        <source>The model&apos;s record of its data, the metadata entry &apos;%1&apos;, is damaged.</source>
        <translation>モデルのデータ記録（メタデータ &apos;%1&apos;）が壊れています。</translation>
    </message>
    <message>
        <source>%1 (edited)</source>
        <translation>%1（編集済み）</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds log-probabilities, so the loss uses its exponential.</source>
        <translation>&apos;%1&apos; は確率の対数のため、その指数に損失を適用します。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds probabilities, so the loss uses the logits behind it, &apos;%2&apos;.</source>
        <translation>&apos;%1&apos; は確率のため、その手前のロジット &apos;%2&apos; に損失を適用します。</translation>
    </message>
    <message>
        <source>Setting or statistic</source>
        <translation>設定または統計量</translation>
    </message>
    <message>
        <source>Constant of a formula</source>
        <translation>数式の定数</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>マスク</translation>
    </message>
    <message>
        <source>Computed table</source>
        <translation>計算されたテーブル</translation>
    </message>
    <message>
        <source>Normalization</source>
        <translation>正規化</translation>
    </message>
    <message>
        <source>Not a parameter in PyTorch</source>
        <translation>PyTorch のパラメータではない</translation>
    </message>
    <message>
        <source>It was stopped after %1. A Loop in it may be endless.</source>
        <translation>%1 後に停止しました。Loop が終わらない可能性があります。</translation>
    </message>
    <message>
        <source>It was stopped after %1.</source>
        <translation>%1 後に停止しました。</translation>
    </message>
    <message>
        <source>Not checked, since a run of the original model did not finish. %1</source>
        <translation>元のモデルの実行が終わらなかったため、未検証です。%1</translation>
    </message>
    <message>
        <source>The model runs too slowly for large and offset inputs to be tried.</source>
        <translation>モデルが遅いため、大きな入力やずらした入力は試していません。</translation>
    </message>
    <message>
        <source>Not checked, since a run of the result did not finish. %1</source>
        <translation>結果のモデルの実行が終わらなかったため、未検証です。%1</translation>
    </message>
    <message>
        <source>Not checked, since the step changes how the random numbers behind &apos;%1&apos; are drawn. Nothing else differs.</source>
        <translation>&apos;%1&apos; の元になる乱数の引き方が変わるため、未検証です。他に違いはありません。</translation>
    </message>
    <message>
        <source>Not checked, since a changed branch of the If behind &apos;%1&apos; ran on none of the inputs. Nothing else differs.</source>
        <translation>&apos;%1&apos; の If の変更された分岐がどの入力でも実行されなかったため、未検証です。他に違いはありません。</translation>
    </message>
    <message>
        <source>Not checked, since &apos;%1&apos; is empty, NaN or only rounding noise on all the inputs that were tried. Try again with your own data.</source>
        <translation>試したすべての入力で &apos;%1&apos; が空、NaN、またはノイズのみのため、未検証です。お手元のデータなら分かるかもしれません。</translation>
    </message>
    <message>
        <source>The same on %1, within the model&apos;s own rounding noise. The changed values have a relative error of at most %2, which the model magnifies to %3 in its outputs.</source>
        <translation>%1 で、モデル自身の丸めノイズの範囲内で同じです。変更された値の相対誤差は最大 %2 で、モデルが出力で %3 に増幅します。</translation>
    </message>
    <message>
        <source>The same on %1, judged by the inner values, since the output &apos;%2&apos; shows nothing.</source>
        <translation>出力 &apos;%2&apos; からは何も分からないため内部の値で判定し、%1 で同じです。</translation>
    </message>
    <message>
        <source>The tolerance is %1.</source>
        <translation>許容誤差は %1 です。</translation>
    </message>
    <message>
        <source>An approximation: the outputs have a relative error of up to %1 on %2. The tolerance is %3.</source>
        <translation>近似です。%2 で出力の相対誤差は最大 %1 です。許容誤差は %3 です。</translation>
    </message>
    <message>
        <source>An approximation: the outputs show too little, and the inner values have a relative error of up to %1 on %2. The tolerance is %3.</source>
        <translation>近似です。出力からは十分に分からず、%2 で内部の値の相対誤差は最大 %1 です。許容誤差は %3 です。</translation>
    </message>
    <message>
        <source>Not checked, since the check itself failed. %1</source>
        <translation>検証自体が失敗したため、未検証です。%1</translation>
    </message>
    <message>
        <source>%1 of several sizes</source>
        <translation>複数サイズの%1</translation>
    </message>
    <message>
        <source>This shows with %1.</source>
        <translation>%1 のときに現れます。</translation>
    </message>
    <message>
        <source>This shows when the integer inputs are greater than 1.</source>
        <translation>整数の入力が 1 より大きいときに現れます。</translation>
    </message>
    <message>
        <source>This shows when a mask hides some positions.</source>
        <translation>マスクが一部の位置を隠すときに現れます。</translation>
    </message>
    <message>
        <source>This shows when the boolean inputs are inverted.</source>
        <translation>入力の真偽値を反転したときに現れます。</translation>
    </message>
    <message>
        <source>This shows on large inputs.</source>
        <translation>大きな入力で現れます。</translation>
    </message>
    <message>
        <source>This shows on inputs that lie close together and far from 0.</source>
        <translation>互いに近く 0 から遠い入力で現れます。</translation>
    </message>
    <message>
        <source>This shows on inputs close to 0.</source>
        <translation>0 に近い入力で現れます。</translation>
    </message>
    <message>
        <source>This shows on inputs that are whole numbers, such as 0.</source>
        <translation>0 などの整数値の入力で現れます。</translation>
    </message>
    <message>
        <source>This shows when a mask hides a whole row.</source>
        <translation>マスクが行全体を隠すときに現れます。</translation>
    </message>
    <message>
        <source>This shows on negative or very large integers.</source>
        <translation>負または非常に大きい整数で現れます。</translation>
    </message>
    <message>
        <source>The inner value &apos;%1&apos; is different.</source>
        <translation>内部の値 &apos;%1&apos; が異なります。</translation>
    </message>
    <message>
        <source>The output &apos;%1&apos; has a relative error of %2.</source>
        <translation>出力 &apos;%1&apos; の相対誤差は %2 です。</translation>
    </message>
    <message>
        <source>The inner value &apos;%1&apos; has a relative error of %2.</source>
        <translation>内部の値 &apos;%1&apos; の相対誤差は %2 です。</translation>
    </message>
    <message>
        <source>Press Start.</source>
        <translation>「開始」を押してください。</translation>
    </message>
    <message>
        <source>Tensors to train: %1 of %2. Parameters: %3.</source>
        <translation>学習するテンソル: %2 個中 %1 個。パラメータ数: %3。</translation>
    </message>
    <message>
        <source>Also prints the log to standard error.</source>
        <translation>ログを標準エラー出力にも出力します。</translation>
    </message>
    <message>
        <source>The table&apos;s text encoding, such as windows-1252 or Shift_JIS; UTF-8 by default.</source>
        <translation>表の文字コード（windows-1252、Shift_JIS など）。既定は UTF-8。</translation>
    </message>
    <message>
        <source>The model has no value &apos;%1&apos;. %2</source>
        <translation>モデルに値 &apos;%1&apos; はありません。%2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a file nor a command. %2</source>
        <translation>&apos;%1&apos; はファイルでもコマンドでもありません。%2</translation>
    </message>
    <message>
        <source>The commands are: %1.</source>
        <translation>コマンド: %1。</translation>
    </message>
    <message>
        <source>Older copies of the model that share the data file, such as backups and versions in git, lose their weights: they fail to load, or load wrong numbers. To keep a copy, first open it and use Save As.</source>
        <translation>バックアップや git の版など、データファイルを共有する古いコピーは重みを失い、読み込めなくなるか誤った値を読み込みます。残すには、先にそのコピーを開いて名前を付けて保存してください。</translation>
    </message>
    <message>
        <source>Did you mean &apos;%1&apos;?</source>
        <translation>&apos;%1&apos; のことですか?</translation>
    </message>
    <message>
        <source>There are none to choose from.</source>
        <translation>選べるものはありません。</translation>
    </message>
    <message>
        <source>Valid names: %1.</source>
        <translation>有効な名前: %1。</translation>
    </message>
    <message>
        <source>No node has the output &apos;%1&apos;. %2</source>
        <translation>出力 &apos;%1&apos; を持つノードはありません。%2</translation>
    </message>
    <message>
        <source>Cannot read %1. %2 Or choose its encoding. On the command line, --encoding takes a name such as windows-1252, Shift_JIS, GBK, Big5, windows-949 or UTF-16LE.</source>
        <translation>%1 を読み込めません。%2 または文字コードを選んでください。コマンドラインでは --encoding に windows-1252、Shift_JIS、GBK、Big5、windows-949、UTF-16LE などを指定します。</translation>
    </message>
    <message>
        <source>Save the file as UTF-8 text; in Excel, choose the file type &quot;CSV UTF-8&quot;.</source>
        <translation>ファイルを UTF-8 で保存してください。Excel ではファイルの種類に「CSV UTF-8」を選びます。</translation>
    </message>
    <message>
        <source>The encoding &apos;%1&apos; is unknown. Common ones are UTF-8, windows-1252, Shift_JIS, GBK, Big5 and windows-949.</source>
        <translation>文字コード &apos;%1&apos; は不明です。よく使われるのは UTF-8、windows-1252、Shift_JIS、GBK、Big5、windows-949 です。</translation>
    </message>
    <message>
        <source>The model has no value named &apos;%1&apos;. %2</source>
        <translation>モデルに &apos;%1&apos; という値はありません。%2</translation>
    </message>
    <message>
        <source>%1 (changes the results)</source>
        <translation>%1（結果が変わります）</translation>
    </message>
    <message>
        <source>ONNX has no operator &apos;%1&apos;. %2</source>
        <translation>ONNX に演算子 &apos;%1&apos; はありません。%2</translation>
    </message>
    <message>
        <source>ONNX&apos;s documentation lists its operators.</source>
        <translation>演算子の一覧は ONNX のドキュメントにあります。</translation>
    </message>
    <message>
        <source>The model&apos;s opset has no operator &apos;%1&apos;. %2</source>
        <translation>モデルの opset に演算子 &apos;%1&apos; はありません。%2</translation>
    </message>
    <message>
        <source>ONNX&apos;s documentation lists the operators of each opset.</source>
        <translation>各 opset の演算子の一覧は ONNX のドキュメントにあります。</translation>
    </message>
    <message>
        <source>No node is named &apos;%1&apos;. %2</source>
        <translation>&apos;%1&apos; という名前のノードはありません。%2</translation>
    </message>
    <message numerus="yes">
        <source>Train %n tensor(s)</source>
        <translation>
            <numerusform>%n 個のテンソルを学習</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no value &apos;%1&apos;. %2</source>
        <translation>値 &apos;%1&apos; はありません。%2</translation>
    </message>
    <message>
        <source>Unknown option &apos;%1&apos;. %2</source>
        <translation>不明なオプション &apos;%1&apos; です。%2</translation>
    </message>
    <message>
        <source>The option &apos;%1&apos; cannot be %2. %3</source>
        <translation>オプション &apos;%1&apos; に %2 は指定できません。%3</translation>
    </message>
    <message>
        <source>It takes: %1.</source>
        <translation>指定できる値: %1。</translation>
    </message>
    <message>
        <source>The recipe %1 has the unknown key &apos;%2&apos;. %3</source>
        <translation>レシピ %1 に不明なキー &apos;%2&apos; があります。%3</translation>
    </message>
    <message>
        <source>Unknown pass &apos;%1&apos;. %2</source>
        <translation>不明なパス &apos;%1&apos; です。%2</translation>
    </message>
    <message>
        <source>Run &apos;onnx-graft passes&apos; to list the passes.</source>
        <translation>&apos;onnx-graft passes&apos; でパスの一覧を表示できます。</translation>
    </message>
    <message>
        <source>The log could not be read: %1</source>
        <translation>ログを読み込めませんでした: %1</translation>
    </message>
    <message>
        <source>The log is long, so only its end is shown.</source>
        <translation>ログが長いため、末尾のみ表示します。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a type. %2</source>
        <translation>&apos;%1&apos; は型ではありません。%2</translation>
    </message>
    <message>
        <source>%1, empty</source>
        <translation>%1、空</translation>
    </message>
    <message>
        <source>Reports what only ONNX Runtime accepts as an error.</source>
        <translation>ONNX Runtime だけが受け付けるものをエラーとして報告します。</translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation>次元</translation>
    </message>
    <message>
        <source>KV cache</source>
        <translation>KV キャッシュ</translation>
    </message>
    <message>
        <source>Peak activations</source>
        <translation>活性化のピーク</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>注記</translation>
    </message>
    <message>
        <source>One run</source>
        <translation>1 回の実行</translation>
    </message>
    <message>
        <source>Your own ONNX Runtime: its library, or a Python environment that holds it. Its code will run.</source>
        <translation>お手元の ONNX Runtime（ライブラリ、またはそれを含む Python 環境）。そのコードが実行されます。</translation>
    </message>
    <message>
        <source>An option of that provider. May be repeated.</source>
        <translation>そのプロバイダーのオプション。繰り返し指定できます。</translation>
    </message>
    <message>
        <source>Draws constants and quantization nodes as cards.</source>
        <translation>定数と量子化ノードをカードとして描きます。</translation>
    </message>
    <message>
        <source>Fix the &amp;dimensions…</source>
        <translation>次元を固定(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Keep this branch</source>
        <translation>この分岐を残す(&amp;K)</translation>
    </message>
    <message>
        <source>Keep one &amp;branch…</source>
        <translation>分岐を 1 つ残す(&amp;B)…</translation>
    </message>
    <message>
        <source>Show ever&amp;y node</source>
        <translation>すべてのノードを表示(&amp;Y)</translation>
    </message>
    <message>
        <source>The one that comes with Graft</source>
        <translation>Graft に付属のもの</translation>
    </message>
    <message>
        <source>Choose the Python environment that you deploy with, or a libonnxruntime.so. It applies to the models that you open from now on.</source>
        <translation>デプロイに使う Python 環境、または libonnxruntime.so を選んでください。これ以降に開くモデルに適用されます。</translation>
    </message>
    <message>
        <source>Choose a Python environment</source>
        <translation>Python 環境を選択</translation>
    </message>
    <message>
        <source>ONNX Runtime:</source>
        <translation>ONNX Runtime:</translation>
    </message>
    <message>
        <source>masks and shapes</source>
        <translation>マスクと形状</translation>
    </message>
    <message>
        <source>%1 parameters</source>
        <translation>%1 パラメータ</translation>
    </message>
    <message>
        <source>blocks %1–%2</source>
        <translation>ブロック %1–%2</translation>
    </message>
    <message>
        <source>block %1</source>
        <translation>ブロック %1</translation>
    </message>
    <message>
        <source>Removed the inputs that are no longer read: %1.</source>
        <translation>読まれなくなった入力を削除しました: %1。</translation>
    </message>
    <message>
        <source>Inputs too</source>
        <translation>入力も対象</translation>
    </message>
    <message>
        <source>Also removes the inputs that nothing reads. Callers must then stop feeding them.</source>
        <translation>どこからも読まれない入力も削除します。呼び出し側はそれらを渡せなくなります。</translation>
    </message>
    <message>
        <source>Its quantized weight is not stored in the model.</source>
        <translation>量子化された重みがモデルに格納されていません。</translation>
    </message>
    <message>
        <source>With an accuracy_level, ONNX Runtime rounds the input of MatMulNBits. The new nodes do not, so their results differ. The check uses the original without that rounding.</source>
        <translation>accuracy_level があると ONNX Runtime は MatMulNBits の入力を丸めます。新しいノードは丸めないため結果が異なります。検証には丸めなしの元のモデルを使います。</translation>
    </message>
    <message>
        <source>Its standard form needs opset %1 or later.</source>
        <translation>標準形には opset %1 以降が必要です。</translation>
    </message>
    <message>
        <source>The scales of the integer operator before it are not known.</source>
        <translation>手前の整数演算子のスケールが不明です。</translation>
    </message>
    <message>
        <source>Its scales or zero points do not fit its weight.</source>
        <translation>スケールまたはゼロ点が重みと合いません。</translation>
    </message>
    <message>
        <source>Its input is rearranged after it is quantized by channel.</source>
        <translation>入力がチャネルごとの量子化の後で並べ替えられています。</translation>
    </message>
    <message>
        <source>Its input is neither stored nor quantized with the same scale and zero point.</source>
        <translation>入力が格納されておらず、同じスケールとゼロ点で量子化されてもいません。</translation>
    </message>
    <message>
        <source>It does not have a single stored scale and zero point.</source>
        <translation>格納された単一のスケールとゼロ点がありません。</translation>
    </message>
    <message>
        <source>Its result is still needed as integers.</source>
        <translation>結果がまだ整数として必要です。</translation>
    </message>
    <message>
        <source>Nothing in the model is quantized.</source>
        <translation>モデルに量子化された部分はありません。</translation>
    </message>
    <message>
        <source>Activations are no longer rounded, so the results may differ slightly.</source>
        <translation>活性化が丸められなくなるため、結果がわずかに異なることがあります。</translation>
    </message>
    <message>
        <source>Dequantize</source>
        <translation>逆量子化</translation>
    </message>
    <message>
        <source>Turns quantized weights and operators into float ones. Activations are no longer rounded.</source>
        <translation>量子化された重みと演算子を浮動小数点に戻します。活性化は丸められなくなります。</translation>
    </message>
    <message>
        <source>Graft has no standard form of this operator.</source>
        <translation>Graft にはこの演算子の標準形がありません。</translation>
    </message>
    <message numerus="yes">
        <source>Removed %n wrong shape declaration(s).</source>
        <translation>
            <numerusform>誤った形状の宣言を %n 個削除しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>ONNX Runtime&apos;s quantized operators round differently than their standard forms, so the results differ slightly.</source>
        <translation>ONNX Runtime の量子化演算子は標準形と丸め方が異なるため、結果がわずかに異なります。</translation>
    </message>
    <message>
        <source>Replace ONNX Runtime&apos;s operators</source>
        <translation>ONNX Runtime の演算子を置換</translation>
    </message>
    <message>
        <source>Replaces the operators that only ONNX Runtime has with standard ones. Quantized weights stay quantized.</source>
        <translation>ONNX Runtime にしかない演算子を標準の演算子に置き換えます。量子化された重みはそのままです。</translation>
    </message>
    <message>
        <source>The last dimension of its input %1 is not known.</source>
        <translation>入力 %1 の最後の次元が不明です。</translation>
    </message>
    <message>
        <source>Graft cannot convert it with this value of the attribute &apos;%1&apos;.</source>
        <translation>属性 &apos;%1&apos; がこの値のときは変換できません。</translation>
    </message>
    <message>
        <source>Graft cannot convert it with this input %1.</source>
        <translation>この入力 %1 があると変換できません。</translation>
    </message>
    <message>
        <source>Graft cannot compute its output %1.</source>
        <translation>出力 %1 を計算できません。</translation>
    </message>
    <message>
        <source>No input has a dimension &apos;%1&apos;. %2</source>
        <translation>次元 &apos;%1&apos; を持つ入力はありません。%2</translation>
    </message>
    <message>
        <source>The size of &apos;%1&apos; must be a whole number of 0 or more, not %2.</source>
        <translation>&apos;%1&apos; のサイズは 0 以上の整数にしてください（%2 は不可）。</translation>
    </message>
    <message>
        <source>Fix %1</source>
        <translation>%1 に固定</translation>
    </message>
    <message>
        <source>Still dynamic: %1.</source>
        <translation>可変のまま: %1。</translation>
    </message>
    <message>
        <source>The model does not run with these sizes. %1</source>
        <translation>このサイズではモデルを実行できません。%1</translation>
    </message>
    <message>
        <source>The model runs with these sizes.</source>
        <translation>このサイズでモデルを実行できます。</translation>
    </message>
    <message>
        <source>Fix dimensions</source>
        <translation>次元を固定</translation>
    </message>
    <message>
        <source>Gives named dimensions a fixed size in all inputs at once.</source>
        <translation>名前付きの次元を、すべての入力で一度に固定します。</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>A size for each name.</source>
        <translation>名前ごとのサイズ。</translation>
    </message>
    <message>
        <source>The %1 node &apos;%2&apos; has no such branch.</source>
        <translation>%1 ノード &apos;%2&apos; にその分岐はありません。</translation>
    </message>
    <message>
        <source>The branch has %1 outputs, and the If has %2.</source>
        <translation>分岐の出力は %1 個ですが、If の出力は %2 個です。</translation>
    </message>
    <message>
        <source>Keep %1</source>
        <translation>%1 を残す</translation>
    </message>
    <message>
        <source>Branch</source>
        <translation>分岐</translation>
    </message>
    <message>
        <source>The branch to keep.</source>
        <translation>残す分岐。</translation>
    </message>
    <message>
        <source>Keep one branch</source>
        <translation>分岐を 1 つ残す</translation>
    </message>
    <message>
        <source>Replaces an If by one of its branches, and removes what only the other needed.</source>
        <translation>If をその分岐の 1 つに置き換え、他方だけが必要としていたものを削除します。</translation>
    </message>
    <message numerus="yes">
        <source>Replaced %n ONNX Runtime operator(s) with standard ones first.</source>
        <translation>
            <numerusform>先に ONNX Runtime の演算子 %n 個を標準の演算子に置き換えました。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 features cannot be divided among %2 heads.</source>
        <translation>%1 個の特徴を %2 個のヘッドに分けられません。</translation>
    </message>
    <message>
        <source>ONNX has no %1 at opset %2. Only ONNX Runtime defines it.</source>
        <translation>ONNX の opset %2 に %1 はありません。ONNX Runtime だけが定義しています。</translation>
    </message>
    <message>
        <source>%1 of the domain &apos;%2&apos; is not a standard ONNX operator.</source>
        <translation>ドメイン &apos;%2&apos; の %1 は ONNX の標準演算子ではありません。</translation>
    </message>
    <message>
        <source>Multi-head self-attention that also projects its input to queries, keys and values, with one combined weight matrix.</source>
        <translation>1 つの重み行列で入力をクエリ、キー、バリューに射影するマルチヘッド自己アテンション。</translation>
    </message>
    <message>
        <source>Like the Attention operator of ONNX Runtime, with the input and the weights as 8-bit integers.</source>
        <translation>ONNX Runtime の Attention と同様で、入力と重みが 8 ビット整数です。</translation>
    </message>
    <message>
        <source>Multi-head attention on queries, keys and values that are already projected. It can extend a KV cache.</source>
        <translation>射影済みのクエリ、キー、バリューに対するマルチヘッドアテンション。KV キャッシュを延長できます。</translation>
    </message>
    <message>
        <source>Causal attention in which several query heads share each key and value head. It extends a KV cache, and can apply rotary position embeddings first.</source>
        <translation>複数のクエリヘッドがキーとバリューのヘッドを共有する因果アテンション。KV キャッシュを延長し、先に回転位置埋め込みを適用できます。</translation>
    </message>
    <message>
        <source>Grouped-query attention on sequences without padding, whose KV cache is kept in blocks that a table assigns.</source>
        <translation>パディングのない系列に対するグループ化クエリアテンション。KV キャッシュは表で割り当てるブロックに置かれます。</translation>
    </message>
    <message>
        <source>Grouped-query attention that computes only the blocks of scores that a sparse layout lists.</source>
        <translation>疎なレイアウトが示すブロックだけを計算するグループ化クエリアテンション。</translation>
    </message>
    <message>
        <source>Like the Attention operator of ONNX Runtime, on tokens from which the padding was removed.</source>
        <translation>ONNX Runtime の Attention と同様で、パディングを除いたトークンを扱います。</translation>
    </message>
    <message>
        <source>MultiHeadAttention on tokens from which the padding was removed.</source>
        <translation>パディングを除いたトークンに対する MultiHeadAttention。</translation>
    </message>
    <message>
        <source>MultiHeadAttention for one new token in each sequence, with support for beam search.</source>
        <translation>各系列の新しい 1 トークン用の MultiHeadAttention。ビームサーチに対応します。</translation>
    </message>
    <message>
        <source>Self-attention within a sliding window. Tokens that are marked as global attend to all others.</source>
        <translation>スライディングウィンドウ内の自己アテンション。グローバル指定のトークンは他のすべてを参照します。</translation>
    </message>
    <message>
        <source>Attention without a softmax, which updates a state of fixed size for each token instead of keeping a KV cache.</source>
        <translation>ソフトマックスのないアテンション。KV キャッシュの代わりに固定サイズの状態をトークンごとに更新します。</translation>
    </message>
    <message>
        <source>Self-attention on 8-bit integers, in a memory layout for CUDA.</source>
        <translation>CUDA 向けメモリ配置の 8 ビット整数の自己アテンション。</translation>
    </message>
    <message>
        <source>Encodes positions by rotating pairs of features in each head. The cosines and sines come from two tables.</source>
        <translation>各ヘッドの特徴の組を回転して位置を符号化します。余弦と正弦は 2 つの表から取ります。</translation>
    </message>
    <message>
        <source>Applies rotary position embeddings to queries and keys, from angles and the rotated halves of both.</source>
        <translation>角度と回転済みの半分から、クエリとキーに回転位置埋め込みを適用します。</translation>
    </message>
    <message>
        <source>Looks up an attention bias for each head by the distance between query and key, as T5 does.</source>
        <translation>T5 のように、クエリとキーの距離からヘッドごとのアテンションバイアスを引きます。</translation>
    </message>
    <message>
        <source>Scales a relative position bias by gates that are computed from the queries.</source>
        <translation>クエリから計算したゲートで相対位置バイアスをスケールします。</translation>
    </message>
    <message>
        <source>Packs the real tokens of a padded batch into one list, and records where they came from.</source>
        <translation>パディングされたバッチの実トークンを 1 つのリストに詰め、元の位置を記録します。</translation>
    </message>
    <message>
        <source>Puts packed tokens back into a padded batch.</source>
        <translation>詰めたトークンをパディングされたバッチに戻します。</translation>
    </message>
    <message>
        <source>Normalizes the axes from the given one on to mean 0 and variance 1, then scales and shifts. It is standard ONNX only from opset 17.</source>
        <translation>指定以降の軸を平均 0、分散 1 に正規化し、スケールとシフトを行います。標準の ONNX では opset 17 からです。</translation>
    </message>
    <message>
        <source>Divides by the root mean square over the axes from the given one on, then scales. Standard ONNX calls this RMSNormalization.</source>
        <translation>指定以降の軸の二乗平均平方根で割り、スケールします。標準の ONNX では RMSNormalization です。</translation>
    </message>
    <message>
        <source>Adds a residual and an optional bias to the input, then applies layer normalization over the last axis.</source>
        <translation>入力に残差と任意のバイアスを加え、最後の軸で層正規化します。</translation>
    </message>
    <message>
        <source>Adds a residual and an optional bias to the input, then applies RMS normalization over the last axis.</source>
        <translation>入力に残差と任意のバイアスを加え、最後の軸で RMS 正規化します。</translation>
    </message>
    <message>
        <source>Adds the word, position and segment embeddings of each token, then applies layer normalization.</source>
        <translation>各トークンの単語、位置、セグメントの埋め込みを加え、層正規化します。</translation>
    </message>
    <message>
        <source>Normalizes each group of channels, then scales and shifts. It can apply SiLU to the result.</source>
        <translation>チャネルのグループごとに正規化し、スケールとシフトを行います。結果に SiLU を適用できます。</translation>
    </message>
    <message>
        <source>Adds a residual and an optional bias to the input, then applies GroupNorm.</source>
        <translation>入力に残差と任意のバイアスを加え、GroupNorm を適用します。</translation>
    </message>
    <message>
        <source>The exact GELU activation, computed with the error function.</source>
        <translation>誤差関数で計算する正確な GELU 活性化。</translation>
    </message>
    <message>
        <source>Multiplies x by sigmoid(alpha · x). With alpha = 1 this is SiLU.</source>
        <translation>x に sigmoid(alpha · x) を掛けます。alpha = 1 なら SiLU です。</translation>
    </message>
    <message>
        <source>Adds a bias, then applies the exact GELU activation.</source>
        <translation>バイアスを加え、正確な GELU を適用します。</translation>
    </message>
    <message>
        <source>Adds an optional bias, then applies the tanh approximation of GELU.</source>
        <translation>任意のバイアスを加え、GELU の tanh 近似を適用します。</translation>
    </message>
    <message>
        <source>Adds a bias, splits the last axis in two, and multiplies the first half by the GELU of the second.</source>
        <translation>バイアスを加え、最後の軸を二分し、前半に後半の GELU を掛けます。</translation>
    </message>
    <message>
        <source>Adds a bias and a residual to the input.</source>
        <translation>入力にバイアスと残差を加えます。</translation>
    </message>
    <message>
        <source>Adds a bias, then applies a softmax over the axes from the given one on.</source>
        <translation>バイアスを加え、指定以降の軸でソフトマックスを適用します。</translation>
    </message>
    <message>
        <source>A matrix product with an optional bias, followed by the tanh approximation of GELU.</source>
        <translation>任意のバイアス付きの行列積と、それに続く GELU の tanh 近似。</translation>
    </message>
    <message>
        <source>A Gemm followed by an activation.</source>
        <translation>Gemm とそれに続く活性化。</translation>
    </message>
    <message>
        <source>A matrix product that can transpose its factors and scale its result.</source>
        <translation>因子の転置と結果のスケールができる行列積。</translation>
    </message>
    <message>
        <source>An older form of FusedMatMul.</source>
        <translation>FusedMatMul の古い形。</translation>
    </message>
    <message>
        <source>A convolution followed by an activation. Z is added before the activation.</source>
        <translation>畳み込みとそれに続く活性化。Z は活性化の前に加えられます。</translation>
    </message>
    <message>
        <source>A convolution with the channels on the last axis, in both the input and the kernels.</source>
        <translation>入力とカーネルの両方でチャネルが最後の軸にある畳み込み。</translation>
    </message>
    <message>
        <source>FusedConv with the channels on the last axis of the input.</source>
        <translation>入力のチャネルが最後の軸にある FusedConv。</translation>
    </message>
    <message>
        <source>Max pooling with the channels on the last axis.</source>
        <translation>チャネルが最後の軸にある最大プーリング。</translation>
    </message>
    <message>
        <source>A depthwise convolution that looks only at earlier positions, and carries the last ones to the next run as a state.</source>
        <translation>前の位置だけを見るデプスワイズ畳み込み。最後の位置を状態として次の実行に引き継ぎます。</translation>
    </message>
    <message>
        <source>A mixture of experts: each token passes through the k feed-forward networks that the router ranks highest, and their results are mixed.</source>
        <translation>エキスパート混合。各トークンはルーターが上位とした k 個のネットワークを通り、その結果が混合されます。</translation>
    </message>
    <message>
        <source>Splits each string into tokens by separators or by a regular expression.</source>
        <translation>区切り文字または正規表現で各文字列をトークンに分けます。</translation>
    </message>
    <message>
        <source>Samples the input at the positions that a grid gives. It is standard ONNX from opset 16.</source>
        <translation>グリッドの位置で入力をサンプリングします。opset 16 から標準の ONNX です。</translation>
    </message>
    <message>
        <source>Pads each axis at its start and end. Standard ONNX has an operator of the same name.</source>
        <translation>各軸の先頭と末尾をパディングします。標準の ONNX に同名の演算子があります。</translation>
    </message>
    <message>
        <source>Counts from start up to limit in steps of delta. It is standard ONNX from opset 11.</source>
        <translation>start から limit まで delta 刻みで数えます。opset 11 から標準の ONNX です。</translation>
    </message>
    <message>
        <source>Keeps the upper or lower triangle of each matrix. It is standard ONNX from opset 14.</source>
        <translation>各行列の上三角または下三角を残します。opset 14 から標準の ONNX です。</translation>
    </message>
    <message>
        <source>A convolution on channels that are stored in blocks, with an optional sum and activation.</source>
        <translation>ブロック格納のチャネルに対する畳み込み。任意で加算と活性化を行います。</translation>
    </message>
    <message>
        <source>Max pooling on channels that are stored in blocks.</source>
        <translation>ブロック格納のチャネルに対する最大プーリング。</translation>
    </message>
    <message>
        <source>Average pooling on channels that are stored in blocks.</source>
        <translation>ブロック格納のチャネルに対する平均プーリング。</translation>
    </message>
    <message>
        <source>The maximum of each channel, for channels that are stored in blocks.</source>
        <translation>ブロック格納のチャネルごとの最大値。</translation>
    </message>
    <message>
        <source>The mean of each channel, for channels that are stored in blocks.</source>
        <translation>ブロック格納のチャネルごとの平均。</translation>
    </message>
    <message>
        <source>Enlarges an image by whole factors, for channels that are stored in blocks.</source>
        <translation>ブロック格納のチャネルの画像を整数倍に拡大します。</translation>
    </message>
    <message>
        <source>Stores the channels in blocks, whose size depends on the processor.</source>
        <translation>プロセッサに応じたサイズのブロックにチャネルを格納します。</translation>
    </message>
    <message>
        <source>Returns channels that are stored in blocks to the usual layout.</source>
        <translation>ブロック格納のチャネルを通常の配置に戻します。</translation>
    </message>
    <message>
        <source>Multiplies by a K × N weight matrix that is packed with a few bits for each weight. Each block of weights has its own scale and zero point.</source>
        <translation>重みを数ビットに詰めた K × N 行列を掛けます。ブロックごとにスケールとゼロ点があります。</translation>
    </message>
    <message>
        <source>Multiplies by a weight matrix that is packed as 4-bit FP4 or NF4 codes, with one scale for each block.</source>
        <translation>4 ビットの FP4 または NF4 に詰めた重み行列を掛けます。スケールはブロックごとです。</translation>
    </message>
    <message>
        <source>Looks up rows in a table that is quantized in blocks, and returns them as real numbers.</source>
        <translation>ブロック量子化された表から行を引き、実数で返します。</translation>
    </message>
    <message>
        <source>Quantizes A during the run, multiplies it by the 8-bit matrix B, and returns real numbers.</source>
        <translation>実行時に A を量子化し、8 ビット行列 B を掛けて実数を返します。</translation>
    </message>
    <message>
        <source>Multiplies two 8-bit matrices, and scales the result to real numbers.</source>
        <translation>2 つの 8 ビット行列を掛け、結果を実数にスケールします。</translation>
    </message>
    <message>
        <source>An LSTM with 8-bit weights, which quantizes its input and state during the run.</source>
        <translation>8 ビットの重みを持ち、実行時に入力と状態を量子化する LSTM。</translation>
    </message>
    <message>
        <source>A mixture of experts whose weights are quantized.</source>
        <translation>重みが量子化されたエキスパート混合。</translation>
    </message>
    <message>
        <source>EmbedLayerNormalization with 8-bit tables and weights.</source>
        <translation>8 ビットの表と重みを使う EmbedLayerNormalization。</translation>
    </message>
    <message>
        <source>Divides by a scale, rounds, and adds a zero point. It offers 4-bit and 16-bit integers at any opset.</source>
        <translation>スケールで割って丸め、ゼロ点を加えます。どの opset でも 4 ビットと 16 ビットの整数を使えます。</translation>
    </message>
    <message>
        <source>Subtracts a zero point and multiplies by a scale. It takes 4-bit and 16-bit integers at any opset.</source>
        <translation>ゼロ点を引き、スケールを掛けます。どの opset でも 4 ビットと 16 ビットの整数を扱えます。</translation>
    </message>
    <message>
        <source>A Gemm on 8-bit integers. The result is quantized if y_scale is given, and real otherwise.</source>
        <translation>8 ビット整数の Gemm。y_scale があれば結果は量子化され、なければ実数です。</translation>
    </message>
    <message>
        <source>A convolution on 8-bit integers, which can have the channels on the last axis.</source>
        <translation>8 ビット整数の畳み込み。チャネルを最後の軸に置けます。</translation>
    </message>
    <message>
        <source>Adds two quantized tensors, and quantizes the result.</source>
        <translation>量子化された 2 つのテンソルを加え、結果を量子化します。</translation>
    </message>
    <message>
        <source>Multiplies two quantized tensors element by element, and quantizes the result.</source>
        <translation>量子化された 2 つのテンソルを要素ごとに掛け、結果を量子化します。</translation>
    </message>
    <message>
        <source>Average pooling with a quantized input and result.</source>
        <translation>入力と結果が量子化された平均プーリング。</translation>
    </message>
    <message>
        <source>The mean of each channel, with a quantized input and result.</source>
        <translation>入力と結果が量子化されたチャネルごとの平均。</translation>
    </message>
    <message>
        <source>LeakyRelu with a quantized input and result.</source>
        <translation>入力と結果が量子化された LeakyRelu。</translation>
    </message>
    <message>
        <source>Sigmoid with a quantized input and result.</source>
        <translation>入力と結果が量子化された Sigmoid。</translation>
    </message>
    <message>
        <source>Softmax with a quantized input and result.</source>
        <translation>入力と結果が量子化された Softmax。</translation>
    </message>
    <message>
        <source>The mean over some axes, with a quantized input and result.</source>
        <translation>入力と結果が量子化された、いくつかの軸の平均。</translation>
    </message>
    <message>
        <source>Joins quantized tensors along an axis. Each is followed by its scale and its zero point.</source>
        <translation>量子化されたテンソルを軸に沿って連結します。それぞれの後にスケールとゼロ点が続きます。</translation>
    </message>
    <message>
        <source>Chooses each element from one of two quantized tensors, and quantizes the result.</source>
        <translation>各要素を量子化された 2 つのテンソルの一方から選び、結果を量子化します。</translation>
    </message>
    <message>
        <source>A matrix product on 8-bit integers, in a memory layout for CUDA.</source>
        <translation>CUDA 向けメモリ配置の 8 ビット整数の行列積。</translation>
    </message>
    <message>
        <source>GELU on 8-bit integers, in a memory layout for CUDA.</source>
        <translation>CUDA 向けメモリ配置の 8 ビット整数の GELU。</translation>
    </message>
    <message>
        <source>Layer normalization on 8-bit integers, in a memory layout for CUDA.</source>
        <translation>CUDA 向けメモリ配置の 8 ビット整数の層正規化。</translation>
    </message>
    <message>
        <source>The input has %1 features, but the weights are made for %2.</source>
        <translation>入力の特徴数は %1 ですが、重みは %2 用です。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is declared as %2, but is inferred as %3.</source>
        <translation>&apos;%1&apos; は %2 と宣言されていますが、推論では %3 です。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is declared with a negative dimension. ONNX Runtime reads it as unknown, but other tools compute with it.</source>
        <translation>&apos;%1&apos; は負の次元で宣言されています。ONNX Runtime は不明とみなしますが、他のツールはその値で計算します。</translation>
    </message>
    <message>
        <source>The model is newer than Graft&apos;s ONNX library, so this could not be checked: %1</source>
        <translation>モデルが Graft の ONNX ライブラリより新しいため、次は検査できませんでした: %1</translation>
    </message>
    <message>
        <source>%1 cannot be loaded as ONNX Runtime. %2</source>
        <translation>%1 を ONNX Runtime として読み込めません。%2</translation>
    </message>
    <message>
        <source>%1 is a library, but not ONNX Runtime.</source>
        <translation>%1 はライブラリですが、ONNX Runtime ではありません。</translation>
    </message>
    <message>
        <source>%1 is ONNX Runtime %2, and Graft needs 1.%3 or later.</source>
        <translation>%1 は ONNX Runtime %2 ですが、Graft には 1.%3 以降が必要です。</translation>
    </message>
    <message>
        <source>Using your ONNX Runtime %1.</source>
        <translation>お手元の ONNX Runtime %1 を使用しています。</translation>
    </message>
    <message>
        <source>The CPU provider takes no options.</source>
        <translation>CPU プロバイダーにオプションはありません。</translation>
    </message>
    <message numerus="yes">
        <source>Not standard ONNX: %n warning(s)</source>
        <translation>
            <numerusform>標準の ONNX ではありません: 警告 %n 件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Runs in ONNX Runtime, but is not standard: %n warning(s)</source>
        <translation>
            <numerusform>ONNX Runtime では動きますが標準ではありません: 警告 %n 件</numerusform>
        </translation>
    </message>
    <message>
        <source>A provider&apos;s option is written as KEY=VALUE, not &apos;%1&apos;.</source>
        <translation>プロバイダーのオプションは KEY=VALUE の形で指定します（&apos;%1&apos; は不可）。</translation>
    </message>
    <message>
        <source>%1 has no ONNX Runtime library. Choose a Python environment in which onnxruntime is installed, or the file libonnxruntime.so.</source>
        <translation>%1 に ONNX Runtime のライブラリがありません。onnxruntime が入った Python 環境か、libonnxruntime.so を選んでください。</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>%1 以上</translation>
    </message>
    <message>
        <source>The multiply-adds leave out %1.</source>
        <translation>積和演算に %1 は含まれません。</translation>
    </message>
    <message>
        <source>Unknown shapes keep %1 from being counted in full.</source>
        <translation>形状が不明なため %1 を完全には数えられません。</translation>
    </message>
    <message>
        <source>%1, defined by ONNX Runtime</source>
        <translation>%1、ONNX Runtime による定義</translation>
    </message>
    <message>
        <source>At %1. Set other sizes in the Summary.</source>
        <translation>%1 の場合。他のサイズは概要で設定します。</translation>
    </message>
    <message>
        <source>Provider options:</source>
        <translation>プロバイダーのオプション:</translation>
    </message>
    <message>
        <source>This branch leaves these outputs empty: %1.</source>
        <translation>この分岐では次の出力が空になります: %1。</translation>
    </message>
    <message>
        <source>--%1 needs --%2.</source>
        <translation>--%1 には --%2 が必要です。</translation>
    </message>
    <message>
        <source>Cannot write %1: give it the suffix .wav.</source>
        <translation>%1 に書き込めません。拡張子を .wav にしてください。</translation>
    </message>
    <message>
        <source>No output of the model holds scores for classes or tokens.</source>
        <translation>クラスやトークンのスコアを持つ出力がモデルにありません。</translation>
    </message>
    <message>
        <source>No output of the model scores the next token of a text.</source>
        <translation>テキストの次のトークンを評価する出力がモデルにありません。</translation>
    </message>
    <message>
        <source>No output of the model is a waveform, so %1 is not written.</source>
        <translation>波形の出力がモデルにないため、%1 は書き込まれません。</translation>
    </message>
    <message>
        <source>No output of the model is a picture, so %1 is not written.</source>
        <translation>画像の出力がモデルにないため、%1 は書き込まれません。</translation>
    </message>
    <message>
        <source>Text %1 has reached the model&apos;s length.</source>
        <translation>テキスト %1 がモデルの最大長に達しました。</translation>
    </message>
    <message>
        <source>Each sample gets a file of its own, and %1 exists already.</source>
        <translation>サンプルごとにファイルを作成しますが、%1 は既に存在します。</translation>
    </message>
    <message>
        <source>Name the data to evaluate on with --data.</source>
        <translation>評価するデータを --data で指定してください。</translation>
    </message>
    <message>
        <source>True classes in rows, predicted ones in columns</source>
        <translation>行が正解クラス、列が予測クラス</translation>
    </message>
    <message>
        <source>The worst samples</source>
        <translation>最も悪いサンプル</translation>
    </message>
    <message>
        <source>Measures a model&apos;s accuracy or error on labeled data. It needs no loss.</source>
        <translation>ラベル付きデータでモデルの正解率または誤差を測定します。損失は不要です。</translation>
    </message>
    <message>
        <source>A table, a folder with a subfolder for each class, an .npz, or a test-data folder.</source>
        <translation>表、クラスごとのサブフォルダーを持つフォルダー、.npz、またはテストデータのフォルダー。</translation>
    </message>
    <message>
        <source>An array, table, image, sound or folder for one input. May be repeated.</source>
        <translation>1 つの入力に渡す配列、表、画像、音声、フォルダー。繰り返し指定できます。</translation>
    </message>
    <message>
        <source>A text to tokenize, as one sample. May be repeated.</source>
        <translation>1 サンプルとしてトークン化するテキスト。繰り返し指定できます。</translation>
    </message>
    <message>
        <source>The second text of a pair, once for each --text.</source>
        <translation>ペアの 2 つ目のテキスト。--text ごとに 1 回指定します。</translation>
    </message>
    <message>
        <source>The tokenizer.json; by default the one beside the model, or in the folder above.</source>
        <translation>tokenizer.json。既定ではモデルと同じフォルダー、またはその上のフォルダーのものです。</translation>
    </message>
    <message>
        <source>The names of the model&apos;s classes, one on each line.</source>
        <translation>モデルのクラス名。1 行に 1 つです。</translation>
    </message>
    <message>
        <source>The model&apos;s sample rate, if no file beside it says so.</source>
        <translation>モデルのサンプルレート。付属ファイルに記載がない場合に指定します。</translation>
    </message>
    <message>
        <source>How images are prepared; by default as the model&apos;s files say.</source>
        <translation>画像の前処理方法。既定ではモデルの付属ファイルに従います。</translation>
    </message>
    <message>
        <source>Give either --text or --data, not both.</source>
        <translation>--text と --data はどちらか一方だけ指定してください。</translation>
    </message>
    <message>
        <source>An .npz for all outputs, a .png for a picture, or a .wav for a sound.</source>
        <translation>すべての出力は .npz、画像は .png、音声は .wav。</translation>
    </message>
    <message>
        <source>The number of classes or next tokens to list for each sample; 5 by default.</source>
        <translation>サンプルごとに表示するクラスまたは次のトークンの数。既定は 5 です。</translation>
    </message>
    <message>
        <source>Continues each text by up to so many tokens.</source>
        <translation>各テキストを最大でこのトークン数だけ続けます。</translation>
    </message>
    <message>
        <source>Draws new tokens at random, the more so the higher it is; 0 by default.</source>
        <translation>高いほど新しいトークンをランダムに選びます。既定は 0 です。</translation>
    </message>
    <message>
        <source>The file was not used</source>
        <translation>ファイルは使用されませんでした</translation>
    </message>
    <message>
        <source>Each card&apos;s &amp;output</source>
        <translation>各カードの出力(&amp;O)</translation>
    </message>
    <message>
        <source>Eva&amp;luate…</source>
        <translation>評価(&amp;L)…</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>クラス</translation>
    </message>
    <message>
        <source>Next token</source>
        <translation>次のトークン</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>Segmentation</source>
        <translation>セグメンテーション</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>ボックス</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>音声</translation>
    </message>
    <message>
        <source>Black is %1, and white is %2.</source>
        <translation>黒は %1、白は %2 です。</translation>
    </message>
    <message numerus="yes">
        <source>%n box(es) with a score of at least 0.25.</source>
        <translation>
            <numerusform>スコア 0.25 以上のボックスは %n 個です。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 s at %2 Hz.</source>
        <translation>%1 秒、%2 Hz。</translation>
    </message>
    <message>
        <source>The model takes %1 texts at a time, so it cannot continue a single one.</source>
        <translation>モデルは一度に %1 個のテキストを取るため、1 つだけを続けることはできません。</translation>
    </message>
    <message>
        <source>The text cannot be continued, since the input &apos;%1&apos; does not follow from it.</source>
        <translation>入力 &apos;%1&apos; がテキストから決まらないため、続きを生成できません。</translation>
    </message>
    <message>
        <source>No input of the model takes a file such as %1.</source>
        <translation>%1 のようなファイルを受け取る入力がモデルにありません。</translation>
    </message>
    <message>
        <source>Only images and sounds can come from several files.</source>
        <translation>複数のファイルから読み込めるのは画像と音声だけです。</translation>
    </message>
    <message>
        <source>The classes of %1 lie one level deeper. Choose a folder such as %2.</source>
        <translation>%1 のクラスは 1 つ下の階層にあります。%2 などのフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>The folder %1 has no images, sounds or texts, and no input_0.pb.</source>
        <translation>フォルダー %1 には画像、音声、テキスト、input_0.pb のいずれもありません。</translation>
    </message>
    <message>
        <source>Left out of %1: %2.</source>
        <translation>%1 から除外: %2。</translation>
    </message>
    <message>
        <source>The class folder %1 has no samples.</source>
        <translation>クラスのフォルダー %1 にサンプルがありません。</translation>
    </message>
    <message>
        <source>The data&apos;s classes are not the model&apos;s own, such as &apos;%1&apos;, so they are numbered in alphabetical order.</source>
        <translation>データのクラスはモデルのクラス (&apos;%1&apos; など) と異なるため、アルファベット順に番号を付けます。</translation>
    </message>
    <message>
        <source>%1 has %2 classes, and the model has %3. %4</source>
        <translation>%1 のクラスは %2 個ですが、モデルは %3 個です。%4</translation>
    </message>
    <message>
        <source>%1 names %2 classes, and &apos;%3&apos; has %4.</source>
        <translation>%1 のクラス名は %2 個ですが、&apos;%3&apos; は %4 個です。</translation>
    </message>
    <message>
        <source>the model&apos;s metadata</source>
        <translation>モデルのメタデータ</translation>
    </message>
    <message>
        <source>The sample rate is from %1.</source>
        <translation>サンプルレートは %1 によります。</translation>
    </message>
    <message>
        <source>Nothing names the model&apos;s sample rate, so the usual one for speech is assumed.</source>
        <translation>モデルのサンプルレートの記載がないため、音声で一般的な値を使います。</translation>
    </message>
    <message>
        <source>The model takes %1 samples at a time, so the last one is repeated to fill its batch.</source>
        <translation>モデルは一度に %1 サンプルを取るため、最後のサンプルを繰り返してバッチを埋めます。</translation>
    </message>
    <message numerus="yes">
        <source>There are %n more note(s) like the last one.</source>
        <translation>
            <numerusform>同様の注記がほかに %n 件あります。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 holds sound, and no input of the model takes that.</source>
        <translation>%1 は音声ですが、音声を受け取る入力がモデルにありません。</translation>
    </message>
    <message>
        <source>%1 holds images, and no input of the model takes those.</source>
        <translation>%1 は画像ですが、画像を受け取る入力がモデルにありません。</translation>
    </message>
    <message>
        <source>The model has no free input for token ids, so it cannot take a text.</source>
        <translation>トークン ID 用の空いている入力がないため、モデルはテキストを受け取れません。</translation>
    </message>
    <message>
        <source>There are %1 texts and %2 second texts.</source>
        <translation>テキストが %1 個、2 つ目のテキストが %2 個あります。</translation>
    </message>
    <message>
        <source>typed text</source>
        <translation>入力したテキスト</translation>
    </message>
    <message>
        <source>The text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>Text %1</source>
        <translation>テキスト %1</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n 個のファイル</numerusform>
        </translation>
    </message>
    <message>
        <source>bilinear</source>
        <translation>バイリニア</translation>
    </message>
    <message>
        <source>bicubic</source>
        <translation>バイキュービック</translation>
    </message>
    <message>
        <source>Images are scaled to fit %1 (%2), and padded with gray.</source>
        <translation>画像を %1 に収まるよう拡大縮小し (%2)、余白を灰色で埋めます。</translation>
    </message>
    <message>
        <source>Images are scaled until their short side is %1 (%2), and cropped to the middle %3.</source>
        <translation>画像の短辺を %1 にし (%2)、中央の %3 を切り出します。</translation>
    </message>
    <message>
        <source>Images are resized to %1 (%2), and cropped to the middle %3.</source>
        <translation>画像を %1 にリサイズし (%2)、中央の %3 を切り出します。</translation>
    </message>
    <message>
        <source>Images are resized to %1 (%2).</source>
        <translation>画像を %1 にリサイズします (%2)。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; gets %2 in %3, with pixels times %4.</source>
        <translation>&apos;%1&apos; には %3 の %2 を、画素値を %4 倍して渡します。</translation>
    </message>
    <message>
        <source>The mean %1 is subtracted.</source>
        <translation>平均 %1 を引きます。</translation>
    </message>
    <message>
        <source>The result is divided by %1.</source>
        <translation>結果を %1 で割ります。</translation>
    </message>
    <message>
        <source>Line %1 of %2</source>
        <translation>%2 の %1 行目</translation>
    </message>
    <message>
        <source>A sample is one text or a pair, and %1 columns are chosen.</source>
        <translation>サンプルは 1 つのテキストかペアですが、%1 列が選ばれています。</translation>
    </message>
    <message>
        <source>Cannot use %1. Its files may be those in %2 or in %3. Give that folder to the input.</source>
        <translation>%1 を使用できません。ファイルが %2 と %3 のどちらのものか分かりません。そのフォルダーを入力に指定してください。</translation>
    </message>
    <message>
        <source>%1: There is no file &apos;%2&apos;.</source>
        <translation>%1: ファイル &apos;%2&apos; がありません。</translation>
    </message>
    <message>
        <source>This follows %1.</source>
        <translation>これは %1 に従っています。</translation>
    </message>
    <message>
        <source>The resampling filter %1 of preprocessor_config.json is not supported. Choose a preset.</source>
        <translation>preprocessor_config.json のリサンプリングフィルター %1 には対応していません。プリセットを選んでください。</translation>
    </message>
    <message>
        <source>Nothing says how this model wants its images. If the results look wrong, choose a preset.</source>
        <translation>このモデルの画像の前処理方法は不明です。結果がおかしい場合はプリセットを選んでください。</translation>
    </message>
    <message>
        <source>Nothing says how this model wants its images. It has 1000 classes, so ImageNet&apos;s preset is used.</source>
        <translation>このモデルの画像の前処理方法は不明です。クラスが 1000 個あるため、ImageNet のプリセットを使います。</translation>
    </message>
    <message>
        <source>This is the preset &apos;%1&apos;.</source>
        <translation>これはプリセット &apos;%1&apos; です。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>From −1 to 1</source>
        <translation>−1 から 1</translation>
    </message>
    <message>
        <source>From 0 to 1</source>
        <translation>0 から 1</translation>
    </message>
    <message>
        <source>From 0 to 255</source>
        <translation>0 から 255</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>%1 行目</translation>
    </message>
    <message>
        <source>Sound is mixed to one channel, and resampled to %1 Hz.</source>
        <translation>音声を 1 チャンネルにまとめ、%1 Hz にリサンプリングします。</translation>
    </message>
    <message>
        <source>It is scaled to a mean of 0 and a variance of 1.</source>
        <translation>平均 0、分散 1 に正規化します。</translation>
    </message>
    <message>
        <source>It is padded to %1 s, and becomes a log-mel spectrogram of %2 bands.</source>
        <translation>%1 秒になるまで埋め、%2 バンドの対数メルスペクトログラムにします。</translation>
    </message>
    <message>
        <source>It takes %1, which is no waveform, and no preprocessor_config.json beside the model says how to compute that.</source>
        <translation>%1 は波形ではなく、その計算方法を示す preprocessor_config.json もモデルの横にありません。</translation>
    </message>
    <message>
        <source>The feature extractor &apos;%1&apos; of preprocessor_config.json is not supported.</source>
        <translation>preprocessor_config.json の特徴抽出器 &apos;%1&apos; には対応していません。</translation>
    </message>
    <message>
        <source>It takes %1, which does not fit the spectrogram that preprocessor_config.json describes.</source>
        <translation>%1 は preprocessor_config.json のスペクトログラムと合いません。</translation>
    </message>
    <message>
        <source>%1 is cut from %2 s to %3 s.</source>
        <translation>%1 を %2 秒から %3 秒に切り詰めました。</translation>
    </message>
    <message>
        <source>Texts are tokenized by %1.</source>
        <translation>テキストは %1 でトークン化します。</translation>
    </message>
    <message>
        <source>It has %1 tokens and the model only %2, so it may belong to another model.</source>
        <translation>トークンが %1 個ありますがモデルは %2 個のみのため、別のモデル用かもしれません。</translation>
    </message>
    <message>
        <source>The text has no tokens.</source>
        <translation>テキストにトークンがありません。</translation>
    </message>
    <message>
        <source>%1 gives the id %2 for &apos;%3&apos;, and the model&apos;s vocabulary has only %4 tokens.</source>
        <translation>%1 は &apos;%3&apos; に ID %2 を割り当てますが、モデルの語彙は %4 トークンしかありません。</translation>
    </message>
    <message>
        <source>%1 is cut from %2 to %3 tokens.</source>
        <translation>%1 を %2 トークンから %3 トークンに切り詰めました。</translation>
    </message>
    <message>
        <source>%1 must hold a JSON object, in curly braces.</source>
        <translation>%1 の内容は波かっこで囲んだ JSON オブジェクトでなければなりません。</translation>
    </message>
    <message>
        <source>Cannot read the sound %1: %2</source>
        <translation>音声 %1 を読み込めません: %2</translation>
    </message>
    <message>
        <source>Cannot resample from %1 Hz to %2 Hz.</source>
        <translation>%1 Hz から %2 Hz にはリサンプリングできません。</translation>
    </message>
    <message>
        <source>Cannot write the sound: %1</source>
        <translation>音声を書き込めません: %1</translation>
    </message>
    <message>
        <source>Its %1 &apos;%2&apos; is not supported.</source>
        <translation>%1 &apos;%2&apos; には対応していません。</translation>
    </message>
    <message>
        <source>Merge %1 has a token that is not in the vocabulary.</source>
        <translation>マージ %1 に語彙にないトークンがあります。</translation>
    </message>
    <message>
        <source>Its precompiled_charsmap is cut short.</source>
        <translation>precompiled_charsmap が途中で切れています。</translation>
    </message>
    <message>
        <source>The pattern &apos;%1&apos; is not supported: %2.</source>
        <translation>パターン &apos;%1&apos; には対応していません: %2。</translation>
    </message>
    <message>
        <source>Its post_processor has no ids for &apos;%1&apos;.</source>
        <translation>post_processor に &apos;%1&apos; の ID がありません。</translation>
    </message>
    <message>
        <source>The tokenizer takes no pairs of texts.</source>
        <translation>このトークナイザーはテキストのペアに対応していません。</translation>
    </message>
    <message>
        <source>The id &apos;%1&apos; is not a whole number from 0 on.</source>
        <translation>ID &apos;%1&apos; は 0 以上の整数ではありません。</translation>
    </message>
    <message>
        <source>It has no vocabulary.</source>
        <translation>語彙がありません。</translation>
    </message>
    <message>
        <source>The tokenizer has no token for &apos;%1&apos;.</source>
        <translation>トークナイザーに &apos;%1&apos; のトークンがありません。</translation>
    </message>
    <message>
        <source>Is %1, predicted %2.</source>
        <translation>正解 %1、予測 %2。</translation>
    </message>
    <message>
        <source>Is %1, and found to be %2 at %3 %.</source>
        <translation>正解 %1、%3 % で %2 と判定。</translation>
    </message>
    <message>
        <source>Is %1, but taken for %2 at %3 %.</source>
        <translation>正解 %1、%3 % で %2 と誤判定。</translation>
    </message>
    <message numerus="yes">
        <source>Accuracy %1 % on %n sample(s).</source>
        <translation>
            <numerusform>%n サンプルでの正解率は %1 % です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mean absolute error %1 and root mean square error %2 on %n sample(s).</source>
        <translation>
            <numerusform>%n サンプルでの平均絶対誤差は %1、二乗平均平方根誤差は %2 です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Loss %1.</source>
        <translation>損失 %1。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no row for each sample.</source>
        <translation>&apos;%1&apos; にはサンプルごとの行がありません。</translation>
    </message>
    <message>
        <source>The model gives NaN for sample %1.</source>
        <translation>サンプル %1 でモデルが NaN を出力します。</translation>
    </message>
    <message>
        <source>The model gives %1 numbers for each sample, and the data has %2.</source>
        <translation>モデルはサンプルごとに %1 個の数値を出力しますが、データは %2 個です。</translation>
    </message>
    <message>
        <source>Every label of the data is one that is left out.</source>
        <translation>データのラベルがすべて除外対象です。</translation>
    </message>
    <message>
        <source>The batches give results of different shapes, which cannot be joined.</source>
        <translation>バッチごとに結果の形状が異なるため、連結できません。</translation>
    </message>
    <message>
        <source>In batch %1 of the data: %2</source>
        <translation>データのバッチ %1: %2</translation>
    </message>
    <message>
        <source>The data ran as %1 batches, whose outputs are joined.</source>
        <translation>データを %1 バッチに分けて実行し、出力を連結しました。</translation>
    </message>
    <message>
        <source>Shorter outputs are filled up with zeros.</source>
        <translation>短い出力は 0 で埋めています。</translation>
    </message>
    <message>
        <source>%1 of your %2 samples</source>
        <translation>%2 サンプル中の %1 個</translation>
    </message>
    <message>
        <source>%1 of your %2 samples and on generated inputs</source>
        <translation>%2 サンプル中の %1 個と生成した入力</translation>
    </message>
    <message numerus="yes">
        <source>%n token(s): %1</source>
        <translation>
            <numerusform>%n トークン: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy as a picture</source>
        <translation>画像としてコピー</translation>
    </message>
    <message>
        <source>Save as a picture…</source>
        <translation>画像として保存…</translation>
    </message>
    <message>
        <source>Save the picture</source>
        <translation>画像を保存</translation>
    </message>
    <message>
        <source>The picture was not saved</source>
        <translation>画像は保存されませんでした</translation>
    </message>
    <message>
        <source>Distill from a teac&amp;her…</source>
        <translation>教師モデルから蒸留(&amp;H)…</translation>
    </message>
    <message>
        <source>Edit the loss</source>
        <translation>損失を編集</translation>
    </message>
    <message>
        <source>Switch to inference mode</source>
        <translation>推論モードに切り替え</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <comment>a score against a teacher model</comment>
        <translation>%2 に対する%1</translation>
    </message>
    <message>
        <source>Next-token loss</source>
        <translation>次トークン損失</translation>
    </message>
    <message>
        <source>L1 of %1</source>
        <translation>%1 の L1</translation>
    </message>
    <message>
        <source>L2 of %1</source>
        <translation>%1 の L2</translation>
    </message>
    <message>
        <source>Focal loss</source>
        <translation>Focal 損失</translation>
    </message>
    <message>
        <source>For rare classes: easy samples count less.</source>
        <translation>まれなクラス向け。簡単なサンプルの寄与を下げます。</translation>
    </message>
    <message>
        <source>Dice loss</source>
        <translation>Dice 損失</translation>
    </message>
    <message>
        <source>For segmentation: the overlap with a mask.</source>
        <translation>セグメンテーション向け。マスクとの重なりです。</translation>
    </message>
    <message>
        <source>Cosine loss</source>
        <translation>コサイン損失</translation>
    </message>
    <message>
        <source>For embeddings: only the direction counts.</source>
        <translation>埋め込み向け。向きだけを比べます。</translation>
    </message>
    <message>
        <source>KL divergence</source>
        <translation>KL ダイバージェンス</translation>
    </message>
    <message>
        <source>For distillation: the label holds logits too.</source>
        <translation>蒸留向け。ラベルもロジットです。</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>式</translation>
    </message>
    <message>
        <source>Each sample&apos;s loss, from y, label and any value of the model.</source>
        <translation>y、label、モデルの任意の値から求める各サンプルの損失。</translation>
    </message>
    <message>
        <source>The value itself</source>
        <translation>値そのもの</translation>
    </message>
    <message>
        <source>For a loss that the graph already computes.</source>
        <translation>グラフがすでに計算している損失向け。</translation>
    </message>
    <message>
        <source>The model was exported in training mode, so its answers depend on chance or on the rest of the batch.</source>
        <translation>モデルは学習モードでエクスポートされたため、結果が乱数やバッチの他のサンプルに左右されます。</translation>
    </message>
    <message>
        <source>This parenthesis was never opened.</source>
        <translation>この括弧に対応する開き括弧がありません。</translation>
    </message>
    <message>
        <source>An operator such as + or * is missing.</source>
        <translation>+ や * などの演算子がありません。</translation>
    </message>
    <message>
        <source>Comparisons cannot be chained. Write (a &lt; b) * (b &lt; c).</source>
        <translation>比較は連結できません。(a &lt; b) * (b &lt; c) と書いてください。</translation>
    </message>
    <message>
        <source>A formula may be nested at most %1 levels deep.</source>
        <translation>式の入れ子は %1 段までです。</translation>
    </message>
    <message>
        <source>This parenthesis is not closed.</source>
        <translation>この括弧が閉じられていません。</translation>
    </message>
    <message>
        <source>A name with a slash needs quotes, as in &apos;/fc/Gemm_output_0&apos;.</source>
        <translation>スラッシュを含む名前は &apos;/fc/Gemm_output_0&apos; のように引用符で囲みます。</translation>
    </message>
    <message>
        <source>A number, a name or a parenthesis is missing.</source>
        <translation>数値、名前、または括弧がありません。</translation>
    </message>
    <message>
        <source>The number is too large.</source>
        <translation>数値が大きすぎます。</translation>
    </message>
    <message>
        <source>The quote is not closed.</source>
        <translation>引用符が閉じられていません。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no meaning here.</source>
        <translation>「%1」はここでは使えません。</translation>
    </message>
    <message>
        <source>A formula may have at most %1 characters.</source>
        <translation>式は %1 文字までです。</translation>
    </message>
    <message>
        <source>In the formula, at character %1: %2</source>
        <translation>式の %1 文字目: %2</translation>
    </message>
    <message>
        <source>It holds the %1 node &apos;%2&apos;, which draws random numbers.</source>
        <translation>乱数を生成する %1 ノード「%2」を含んでいます。</translation>
    </message>
    <message>
        <source>It holds the %1 node &apos;%2&apos;. %3</source>
        <translation>%1 ノード「%2」を含んでいます。%3</translation>
    </message>
    <message>
        <source>It reads the sequence &apos;%1&apos; while it fills it. A gradient passes only a loop that appends.</source>
        <translation>シーケンス「%1」を作りながら読んでいます。勾配は末尾に追加するだけのループしか通れません。</translation>
    </message>
    <message>
        <source>The model computes with integers here. The pass dequantize turns that into floats.</source>
        <translation>モデルはここで整数で計算しています。パス dequantize で浮動小数点数にできます。</translation>
    </message>
    <message>
        <source>Decision trees are piecewise constant, so they have no gradient.</source>
        <translation>決定木は区分的に定数なので、勾配がありません。</translation>
    </message>
    <message>
        <source>It picks an index, which has no gradient. Put the loss on the scores before it.</source>
        <translation>インデックスを選ぶため、勾配がありません。その前のスコアに損失を付けてください。</translation>
    </message>
    <message>
        <source>It gives integers or truth values, which have no gradient.</source>
        <translation>整数か真偽値を返すため、勾配がありません。</translation>
    </message>
    <message>
        <source>No gradient reaches this weight.</source>
        <translation>この重みには勾配が届きません。</translation>
    </message>
    <message>
        <source>It has the batch on its first axis, which ONNX Runtime does not run.</source>
        <translation>最初の軸がバッチですが、ONNX Runtime はこれを実行できません。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a loss already.</source>
        <translation>「%1」はすでに損失です。</translation>
    </message>
    <message>
        <source>A term has one of l1, l2 and a formula. Add another penalty for a second one.</source>
        <translation>1 つの項には l1、l2、式のどれか 1 つを指定します。2 つ目は別のペナルティとして追加してください。</translation>
    </message>
    <message>
        <source>The term cannot use &apos;%1&apos;, which is computed from the term itself.</source>
        <translation>「%1」はこの項自体から計算されるため、使えません。</translation>
    </message>
    <message>
        <source>The term was built anew, without the edits of its nodes.</source>
        <translation>項を作り直しました。ノードへの編集は引き継がれません。</translation>
    </message>
    <message>
        <source>There is no function &apos;%1&apos;. %2</source>
        <translation>関数「%1」はありません。%2</translation>
    </message>
    <message>
        <source>There are: %1.</source>
        <translation>使えるもの: %1。</translation>
    </message>
    <message numerus="yes">
        <source>&apos;%1&apos; takes %n argument(s).</source>
        <translation>
            <numerusform>「%1」の引数は %n 個です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&apos;%1&apos; takes at most %n argument(s).</source>
        <translation>
            <numerusform>「%1」の引数は %n 個までです。</numerusform>
        </translation>
    </message>
    <message>
        <source>The shapes %1 and %2 do not fit together.</source>
        <translation>形状 %1 と %2 が合いません。</translation>
    </message>
    <message>
        <source>The shape %1 has no axis %2.</source>
        <translation>形状 %1 に軸 %2 はありません。</translation>
    </message>
    <message>
        <source>This would mix the samples, and a formula gives one number for each sample.</source>
        <translation>サンプルが混ざってしまいます。式はサンプルごとに 1 つの数を返します。</translation>
    </message>
    <message>
        <source>An axis must be a whole number.</source>
        <translation>軸は整数でなければなりません。</translation>
    </message>
    <message>
        <source>The class must be label, or a value of the model that holds integers.</source>
        <translation>クラスには label か、整数を持つモデルの値を指定します。</translation>
    </message>
    <message>
        <source>The shape of &apos;%1&apos; is not known.</source>
        <translation>「%1」の形状が不明です。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is of type %2, and a formula needs numbers.</source>
        <translation>「%1」の型は %2 ですが、式には数値が必要です。</translation>
    </message>
    <message>
        <source>%1 must be above zero.</source>
        <translation>%1 は 0 より大きくなければなりません。</translation>
    </message>
    <message>
        <source>label_smoothing is %1, but must lie between 0 and 1.</source>
        <translation>label_smoothing は %1 ですが、0 から 1 の間でなければなりません。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has %2 classes, and class_weights has %3 numbers.</source>
        <translation>「%1」のクラスは %2 個ですが、class_weights の数値は %3 個です。</translation>
    </message>
    <message>
        <source>pos_weight has %1 numbers, and needs one, or one for each entry of the last axis of %2.</source>
        <translation>pos_weight の数値は %1 個ですが、1 個か、%2 の最後の軸の要素ごとに 1 個必要です。</translation>
    </message>
    <message>
        <source>This loss uses no label, so it cannot take one from &apos;%1&apos;.</source>
        <translation>この損失はラベルを使わないため、「%1」から取ることはできません。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be its own label.</source>
        <translation>「%1」を自分自身のラベルにはできません。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2, and this loss needs a label like %3.</source>
        <translation>「%1」は %2 ですが、この損失には %3 のようなラベルが必要です。</translation>
    </message>
    <message>
        <source>A shift needs labels with an axis of positions after that of the samples, and &apos;%1&apos; is %2.</source>
        <translation>シフトにはサンプルの軸の後に位置の軸を持つラベルが必要ですが、「%1」は %2 です。</translation>
    </message>
    <message>
        <source>Probability of the true class</source>
        <translation>正解クラスの確率</translation>
    </message>
    <message>
        <source>Probability, where the label has 0.8</source>
        <translation>確率（ラベルは 0.8）</translation>
    </message>
    <message>
        <source>Angle to the label, in degrees</source>
        <translation>ラベルとの角度（度）</translation>
    </message>
    <message>
        <source>y, where the label is 1</source>
        <translation>y（ラベルは 1）</translation>
    </message>
    <message>
        <source>It does not use w, which stands for &apos;%1&apos;.</source>
        <translation>「%1」を表す w を使っていません。</translation>
    </message>
    <message>
        <source>It uses no value of the model.</source>
        <translation>モデルの値を使っていません。</translation>
    </message>
    <message>
        <source>The loss has been edited so that &apos;%1&apos; is no longer simply added to it.</source>
        <translation>損失が編集され、「%1」は単純な加算ではなくなっています。</translation>
    </message>
    <message>
        <source>The result has the shape %1, and a loss needs a number for each sample. For a formula of weights alone, add a penalty.</source>
        <translation>結果の形状は %1 ですが、損失にはサンプルごとの数値が必要です。重みだけの式はペナルティとして追加してください。</translation>
    </message>
    <message>
        <source>It is a single number already.</source>
        <translation>すでに 1 つの数値です。</translation>
    </message>
    <message>
        <source>Its classes have names.</source>
        <translation>クラスに名前があります。</translation>
    </message>
    <message>
        <source>A Sigmoid follows it.</source>
        <translation>後ろに Sigmoid があります。</translation>
    </message>
    <message>
        <source>The model picks a class from it.</source>
        <translation>モデルはここからクラスを選びます。</translation>
    </message>
    <message>
        <source>It is a normalized vector.</source>
        <translation>正規化されたベクトルです。</translation>
    </message>
    <message>
        <source>It has a score for each token of the vocabulary.</source>
        <translation>語彙のトークンごとにスコアがあります。</translation>
    </message>
    <message>
        <source>It has a score for each class.</source>
        <translation>クラスごとにスコアがあります。</translation>
    </message>
    <message>
        <source>It comes from a Sigmoid.</source>
        <translation>Sigmoid の出力です。</translation>
    </message>
    <message>
        <source>It holds probabilities.</source>
        <translation>確率を持っています。</translation>
    </message>
    <message>
        <source>It has one score for each pixel.</source>
        <translation>ピクセルごとに 1 つのスコアがあります。</translation>
    </message>
    <message>
        <source>It has a score for each class and pixel.</source>
        <translation>クラスとピクセルごとにスコアがあります。</translation>
    </message>
    <message>
        <source>The model learns the teacher&apos;s probabilities.</source>
        <translation>モデルは教師モデルの確率を学習します。</translation>
    </message>
    <message>
        <source>This loss needs an axis, and &apos;%1&apos; is a scalar.</source>
        <translation>この損失には軸が必要ですが、「%1」はスカラーです。</translation>
    </message>
    <message>
        <source>From opset 14 on, it does not give the statistics of the batch.</source>
        <translation>opset 14 以降ではバッチの統計量を出力しません。</translation>
    </message>
    <message>
        <source>a number, or a list of numbers</source>
        <translation>数値または数値のリスト</translation>
    </message>
    <message>
        <source>Rebuilt the gradients for the changed loss.</source>
        <translation>変更後の損失に合わせて勾配を作り直しました。</translation>
    </message>
    <message>
        <source>Adds penalties to a loss that is already there.</source>
        <translation>既存の損失にペナルティを追加します。</translation>
    </message>
    <message>
        <source>A penalty as a formula of any values of the model.</source>
        <translation>モデルの任意の値の式によるペナルティ。</translation>
    </message>
    <message>
        <source>A factor for the formula.</source>
        <translation>式に掛ける係数。</translation>
    </message>
    <message>
        <source>%1 To do without the gradients of %2, freeze them, or leave them out of &apos;wrt&apos;.</source>
        <translation>%1 %2 の勾配が不要なら、固定するか「wrt」から外してください。</translation>
    </message>
    <message>
        <source>No gradient reaches %1, because of the %2 node &apos;%3&apos;. %4</source>
        <translation>%2 ノード「%3」のため、%1 に勾配が届きません。%4</translation>
    </message>
    <message>
        <source>The option &apos;term&apos; must name exactly one term of &apos;%1&apos;. They are %2.</source>
        <translation>オプション「term」には「%1」の項を 1 つだけ指定します。項は %2 です。</translation>
    </message>
    <message>
        <source>The option &apos;%1&apos; does not apply to the term &apos;%2&apos;.</source>
        <translation>オプション「%1」は項「%2」には使えません。</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 を削除</translation>
    </message>
    <message>
        <source>Scale %1 by %2</source>
        <translation>%1 の係数を %2 に変更</translation>
    </message>
    <message>
        <source>The term&apos;s number, counted from 0, or the name of its loss function or tensor.</source>
        <translation>項の番号（0 から）、または損失関数かテンソルの名前。</translation>
    </message>
    <message>
        <source>The loss that has the term.</source>
        <translation>その項を持つ損失。</translation>
    </message>
    <message>
        <source>Removes the term.</source>
        <translation>項を削除します。</translation>
    </message>
    <message>
        <source>For a penalty: makes it L1, with this coefficient.</source>
        <translation>ペナルティ用: この係数の L1 にします。</translation>
    </message>
    <message>
        <source>For a penalty: makes it L2, with this coefficient.</source>
        <translation>ペナルティ用: この係数の L2 にします。</translation>
    </message>
    <message>
        <source>The term&apos;s factor.</source>
        <translation>項の係数。</translation>
    </message>
    <message>
        <source>Edit a loss</source>
        <translation>損失の編集</translation>
    </message>
    <message>
        <source>Changes or removes one term of a loss.</source>
        <translation>損失の項を 1 つ変更または削除します。</translation>
    </message>
    <message>
        <source>No node runs in training mode.</source>
        <translation>学習モードのノードはありません。</translation>
    </message>
    <message numerus="yes">
        <source>Switched %n node(s) to inference mode.</source>
        <translation>
            <numerusform>%n 個のノードを推論モードに切り替えました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Removes Dropout, and makes BatchNormalization use its running statistics.</source>
        <translation>Dropout を削除し、BatchNormalization に移動統計量を使わせます。</translation>
    </message>
    <message>
        <source>For focal: the larger it is, the less easy samples count.</source>
        <translation>focal 用: 大きいほど簡単なサンプルの寄与が下がります。</translation>
    </message>
    <message>
        <source>For kl: both logits are divided by it.</source>
        <translation>kl 用: 両方のロジットをこの値で割ります。</translation>
    </message>
    <message>
        <source>For cross_entropy: the share of the label that is spread over all classes.</source>
        <translation>cross_entropy 用: 全クラスに配分するラベルの割合。</translation>
    </message>
    <message>
        <source>The class number that marks a label to leave out.</source>
        <translation>除外するラベルを表すクラス番号。</translation>
    </message>
    <message>
        <source>One weight for each class.</source>
        <translation>クラスごとの重み。</translation>
    </message>
    <message>
        <source>For bce_logits: the weight of a yes, or one for each column.</source>
        <translation>bce_logits 用: 正例の重み。列ごとにも指定できます。</translation>
    </message>
    <message>
        <source>Scores each position against the label of the next one.</source>
        <translation>各位置を次の位置のラベルと比べます。</translation>
    </message>
    <message>
        <source>The axis of the classes. By default the last, unless a Softmax or a convolution has them elsewhere.</source>
        <translation>クラスの軸。Softmax や畳み込みが別の軸を示さない限り、最後の軸です。</translation>
    </message>
    <message>
        <source>The loss &apos;%1&apos; does not use the option &apos;%2&apos;, which belongs to %3.</source>
        <translation>損失「%1」はオプション「%2」を使いません。これは %3 用です。</translation>
    </message>
    <message>
        <source>Adds α Σ|w| + β Σw² for each named initializer, input or value: {name: {&quot;l1&quot;: α, &quot;l2&quot;: β}}, {name: β}, or {name: &quot;a formula of w&quot;}.</source>
        <translation>指定した初期化子、入力、値ごとに α Σ|w| + β Σw² を加えます: {name: {&quot;l1&quot;: α, &quot;l2&quot;: β}}、{name: β}、または {name: &quot;w の式&quot;}。</translation>
    </message>
    <message>
        <source>A value of the model that serves as the label, instead of a new input.</source>
        <translation>新しい入力の代わりにラベルとして使うモデルの値。</translation>
    </message>
    <message>
        <source>A model that runs frozen on the same inputs, and whose output is the label.</source>
        <translation>同じ入力で固定のまま実行され、その出力がラベルになるモデル。</translation>
    </message>
    <message>
        <source>The teacher&apos;s output, if several fit.</source>
        <translation>教師モデルの出力（複数が該当する場合）。</translation>
    </message>
    <message>
        <source>The label comes from label_from or from a teacher, and not from both.</source>
        <translation>ラベルは label_from か教師モデルのどちらか一方から取ります。</translation>
    </message>
    <message>
        <source>The teacher needs the input &apos;%1&apos;, of type %2, and this model has none for it.</source>
        <translation>教師モデルには型 %2 の入力「%1」が必要ですが、このモデルには対応する入力がありません。</translation>
    </message>
    <message>
        <source>The teacher&apos;s input &apos;%1&apos; takes %2, and this model&apos;s &apos;%3&apos; is %4.</source>
        <translation>教師モデルの入力「%1」は %2 を受け取りますが、このモデルの「%3」は %4 です。</translation>
    </message>
    <message numerus="yes">
        <source>Loss %1 on %n sample(s).</source>
        <translation>
            <numerusform>%n サンプルでの損失は %1 です。</numerusform>
        </translation>
    </message>
    <message>
        <source>The model has no attention mask, so texts cannot be padded, and the batch size is 1.</source>
        <translation>モデルにアテンションマスクがなくテキストをパディングできないため、バッチサイズは 1 です。</translation>
    </message>
    <message>
        <source>The same on %1, within the model&apos;s own rounding noise.</source>
        <translation>%1 で、モデル自身の丸め誤差の範囲内で一致します。</translation>
    </message>
    <message>
        <source>Choose the teacher</source>
        <translation>教師モデルを選択</translation>
    </message>
    <message>
        <source>ONNX models (%1)</source>
        <translation>ONNX モデル (%1)</translation>
    </message>
    <message>
        <source>On the present input, with random labels: %1</source>
        <translation>現在の入力での値（ラベルは乱数）: %1</translation>
    </message>
    <message>
        <source>On the present input: %1</source>
        <translation>現在の入力での値: %1</translation>
    </message>
    <message>
        <source>class_weights and ignore_index need a formula with pick(…, label).</source>
        <translation>class_weights と ignore_index には pick(…, label) を含む式が必要です。</translation>
    </message>
    <message>
        <source>The result has the shape %1, and needs a number for each of the labels, %2. The reduction takes their mean.</source>
        <translation>結果の形状は %1 ですが、ラベル（%2）ごとに数値が必要です。平均は集約で取られます。</translation>
    </message>
    <message>
        <source>The checkpoint was not written. %1</source>
        <translation>チェックポイントは書き込まれませんでした。%1</translation>
    </message>
    <message>
        <source>Keeps a file up to date from which the training can be resumed.</source>
        <translation>学習を再開できるファイルを更新し続けます。</translation>
    </message>
    <message>
        <source>The number of passes through the data. By default, it stops when the loss no longer falls.</source>
        <translation>データを通す回数。既定では損失が下がらなくなると停止します。</translation>
    </message>
    <message>
        <source>The optimizer. By default a short trial chooses it, or sgd if the learning rate is given.</source>
        <translation>オプティマイザー。既定では短い試行で選び、学習率の指定があれば sgd です。</translation>
    </message>
    <message>
        <source>The learning rate. By default a short trial chooses it.</source>
        <translation>学習率。既定では短い試行で選びます。</translation>
    </message>
    <message>
        <source>A new head&apos;s learning rate as a multiple of that of the other weights.</source>
        <translation>新しいヘッドの学習率 (他の重みの学習率に対する倍率)。</translation>
    </message>
    <message>
        <source>How the learning rate falls. By default one that is given stays constant.</source>
        <translation>学習率の下げ方。指定した学習率は既定で一定です。</translation>
    </message>
    <message>
        <source>The number of steps in which the learning rate rises from 0.</source>
        <translation>学習率が 0 から上がるまでのステップ数。</translation>
    </message>
    <message>
        <source>Shrinks the weights in each step, as in PyTorch; 0.01 for adamw, and otherwise 0.</source>
        <translation>PyTorch と同様に各ステップで重みを縮小します。adamw は 0.01、その他は 0。</translation>
    </message>
    <message>
        <source>The largest norm of all gradients together.</source>
        <translation>全勾配を合わせたノルムの上限。</translation>
    </message>
    <message>
        <source>Other data to validate on, in the same form as the training data.</source>
        <translation>検証に使う別のデータ (学習データと同じ形式)。</translation>
    </message>
    <message>
        <source>Stops after so many epochs without a gain; 0 for never.</source>
        <translation>改善のないエポックがこの数続くと停止します。0 なら停止しません。</translation>
    </message>
    <message>
        <source>Which epoch&apos;s weights to write if there is a validation; best by default.</source>
        <translation>検証がある場合にどのエポックの重みを書くか。既定は best。</translation>
    </message>
    <message>
        <source>Trains only these weights or blocks. Takes wildcards, and may be repeated.</source>
        <translation>これらの重みやブロックだけを学習します。ワイルドカード可、複数指定可。</translation>
    </message>
    <message>
        <source>Leaves these weights or blocks unchanged. Takes wildcards, and may be repeated.</source>
        <translation>これらの重みやブロックを変更しません。ワイルドカード可、複数指定可。</translation>
    </message>
    <message>
        <source>Mirrors the training pictures at random, takes random parts of them, or does both.</source>
        <translation>学習画像をランダムに反転、切り抜き、またはその両方を行います。</translation>
    </message>
    <message>
        <source>Goes on from a checkpoint, with its settings.</source>
        <translation>チェックポイントからその設定で再開します。</translation>
    </message>
    <message>
        <source>The megabytes that the training may use; all that are free by default.</source>
        <translation>学習に使えるメガバイト数。既定は空きメモリすべて。</translation>
    </message>
    <message>
        <source>Replace the head…</source>
        <translation>ヘッドを置き換え…</translation>
    </message>
    <message>
        <source>Add adapters…</source>
        <translation>アダプターを追加…</translation>
    </message>
    <message>
        <source>F&amp;ine-tune…</source>
        <translation>ファインチューニング(&amp;I)…</translation>
    </message>
    <message>
        <source>T&amp;rained parameters</source>
        <translation>学習するパラメーター(&amp;R)</translation>
    </message>
    <message>
        <source>Cannot write to the temporary folder %1: %2.</source>
        <translation>一時フォルダー %1 に書き込めません: %2。</translation>
    </message>
    <message>
        <source>the model&apos;s own tokenizer</source>
        <translation>モデル内蔵のトークナイザー</translation>
    </message>
    <message>
        <source>Name either an .npz file or a model to take the weights from.</source>
        <translation>重みの取得元として .npz ファイルかモデルのどちらかを指定してください。</translation>
    </message>
    <message>
        <source>Replaces each weight for which an .npz file or another model has one of the same name.</source>
        <translation>.npz ファイルや別のモデルに同名のものがある重みを置き換えます。</translation>
    </message>
    <message>
        <source>An ONNX model or a checkpoint, instead of the file.</source>
        <translation>ファイルの代わりの ONNX モデルまたはチェックポイント。</translation>
    </message>
    <message>
        <source>The model&apos;s main graph has no matrix product with a stored weight. If it computes with integers, dequantize it first. If it is a merged decoder, keep one branch.</source>
        <translation>メイングラフに、保存された重みを持つ行列積がありません。整数で計算するモデルは先に逆量子化し、統合デコーダーは分岐を 1 つ残してください。</translation>
    </message>
    <message>
        <source>The rank must be from 1 to %1, and alpha must be positive.</source>
        <translation>ランクは 1 から %1、alpha は正の数である必要があります。</translation>
    </message>
    <message>
        <source>The adapters have %1 parameters.</source>
        <translation>アダプターのパラメーター数は %1 です。</translation>
    </message>
    <message numerus="yes">
        <source>Add %n adapter(s) of rank %1</source>
        <translation>
            <numerusform>ランク %1 のアダプターを %n 個追加</numerusform>
        </translation>
    </message>
    <message>
        <source>Add adapters</source>
        <translation>アダプターを追加</translation>
    </message>
    <message>
        <source>Adds low-rank adapters (LoRA) to matrix products, and freezes all other weights.</source>
        <translation>行列積に低ランクアダプター (LoRA) を追加し、他の重みをすべて固定します。</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>ランク</translation>
    </message>
    <message>
        <source>The width between an adapter&apos;s two matrices.</source>
        <translation>アダプターの 2 つの行列の間の幅。</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>Alpha</translation>
    </message>
    <message>
        <source>An adapter&apos;s result is multiplied by alpha / rank. By default it equals the rank.</source>
        <translation>アダプターの結果に alpha / ランク を掛けます。既定はランクと同じです。</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>層</translation>
    </message>
    <message>
        <source>Names of layers, weights or blocks, with wildcards. By default all but the last layer.</source>
        <translation>層、重み、ブロックの名前 (ワイルドカード可)。既定は最終層以外すべて。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2. A head needs floats with a batch axis, and an axis of known size for the features.</source>
        <translation>&apos;%1&apos; は %2 です。ヘッドには、バッチ軸とサイズが既知の特徴軸を持つ浮動小数点数が必要です。</translation>
    </message>
    <message>
        <source>The model has no last layer that Graft recognizes, and no value that a head could be built on.</source>
        <translation>Graft が認識できる最終層も、ヘッドをつなげる値もありません。</translation>
    </message>
    <message>
        <source>The model has no last layer that Graft recognizes. Name the value to build on as the &apos;output&apos;, such as %1.</source>
        <translation>Graft が認識できる最終層がありません。つなぐ値を &apos;output&apos; に指定してください (例: %1)。</translation>
    </message>
    <message>
        <source>The pooling &apos;%1&apos; needs a sequence, and &apos;%2&apos; is %3.</source>
        <translation>プーリング &apos;%1&apos; には系列が必要ですが、&apos;%2&apos; は %3 です。</translation>
    </message>
    <message numerus="yes">
        <source>%n quantized weight(s) became floats, since rounding them again would lose the adapters.</source>
        <translation>
            <numerusform>再度丸めるとアダプターが失われるため、量子化された重み %n 個を浮動小数点にしました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Its matrices are not plain initializers.</source>
        <translation>その行列は単純なイニシャライザーではありません。</translation>
    </message>
    <message>
        <source>The model has no adapters.</source>
        <translation>モデルにアダプターがありません。</translation>
    </message>
    <message numerus="yes">
        <source>Merged %n adapter(s).</source>
        <translation>
            <numerusform>アダプターを %n 個統合しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Merge adapters</source>
        <translation>アダプターを統合</translation>
    </message>
    <message>
        <source>Folds low-rank adapters (LoRA) into the weights of their layers.</source>
        <translation>低ランクアダプター (LoRA) をその層の重みに畳み込みます。</translation>
    </message>
    <message>
        <source>a positive number, or a list of names</source>
        <translation>正の数または名前のリスト</translation>
    </message>
    <message>
        <source>The class &apos;%1&apos; is listed twice.</source>
        <translation>クラス &apos;%1&apos; が重複しています。</translation>
    </message>
    <message numerus="yes">
        <source>New head for %n class(es)</source>
        <translation>
            <numerusform>%n クラス用の新しいヘッド</numerusform>
        </translation>
    </message>
    <message>
        <source>Removed the outputs that followed from it: %1.</source>
        <translation>そこから得られていた出力を削除しました: %1。</translation>
    </message>
    <message>
        <source>A head for %1 classes on %2 features would be too large.</source>
        <translation>%2 個の特徴に対する %1 クラスのヘッドは大きすぎます。</translation>
    </message>
    <message>
        <source>The new head replaces the %1 node &apos;%2&apos;, and reads %3.</source>
        <translation>新しいヘッドは %1 ノード &apos;%2&apos; を置き換え、%3 を読みます。</translation>
    </message>
    <message>
        <source>The new head reads %1.</source>
        <translation>新しいヘッドは %1 を読みます。</translation>
    </message>
    <message>
        <source>Its pooling is &apos;%1&apos;.</source>
        <translation>プーリングは &apos;%1&apos; です。</translation>
    </message>
    <message>
        <source>The old head&apos;s loss was removed.</source>
        <translation>古いヘッドの損失を削除しました。</translation>
    </message>
    <message>
        <source>The model was converted to opset %1 first.</source>
        <translation>先にモデルを opset %1 に変換しました。</translation>
    </message>
    <message>
        <source>Pooling</source>
        <translation>プーリング</translation>
    </message>
    <message>
        <source>How tokens or pixels become one vector. By default, what suits the model.</source>
        <translation>トークンや画素を 1 つのベクトルにする方法。既定はモデルに合うもの。</translation>
    </message>
    <message>
        <source>Replace the head</source>
        <translation>ヘッドを置き換え</translation>
    </message>
    <message>
        <source>Gives the model a new last layer for other classes, and freezes all other weights.</source>
        <translation>別のクラス用の新しい最終層を付け、他の重みをすべて固定します。</translation>
    </message>
    <message>
        <source>Their number, or a list of their names.</source>
        <translation>その数、または名前のリスト。</translation>
    </message>
    <message>
        <source>The output whose last layer is replaced, or a value to build the head on.</source>
        <translation>最終層を置き換える出力、またはヘッドをつなぐ値。</translation>
    </message>
    <message numerus="yes">
        <source>The model has %n block(s).</source>
        <translation>
            <numerusform>モデルのブロックは %n 個です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mark %n tensor(s) as trainable</source>
        <translation>
            <numerusform>%n 個のテンソルを学習対象にする</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mark %n tensor(s) as not trainable</source>
        <translation>
            <numerusform>%n 個のテンソルを学習対象外にする</numerusform>
        </translation>
    </message>
    <message>
        <source>Names of initializers or blocks, with wildcards.</source>
        <translation>イニシャライザーまたはブロックの名前 (ワイルドカード可)。</translation>
    </message>
    <message>
        <source>Also the weights of so many blocks at the end, and of all that follows them.</source>
        <translation>末尾のこの数のブロックと、それ以降の重みも含めます。</translation>
    </message>
    <message>
        <source>Marks all other weights the other way.</source>
        <translation>他の重みをすべて逆に設定します。</translation>
    </message>
    <message>
        <source>No weight or block matches &apos;%1&apos;. %2</source>
        <translation>&apos;%1&apos; に一致する重みやブロックはありません。%2</translation>
    </message>
    <message>
        <source>Cannot use the temporary file %1: %2.</source>
        <translation>一時ファイル %1 を使用できません: %2。</translation>
    </message>
    <message>
        <source>A newer version of Graft wrote the checkpoint %1.</source>
        <translation>チェックポイント %1 は新しいバージョンの Graft で書かれています。</translation>
    </message>
    <message>
        <source>%1 is not a checkpoint of a training.</source>
        <translation>%1 は学習のチェックポイントではありません。</translation>
    </message>
    <message>
        <source>The checkpoint %1 is from a training of other weights: it has no &apos;%2&apos; of the type %3.</source>
        <translation>チェックポイント %1 は別の重みの学習のものです。型 %3 の &apos;%2&apos; がありません。</translation>
    </message>
    <message>
        <source>The checkpoint %1 is from a training on other data.</source>
        <translation>チェックポイント %1 は別のデータでの学習のものです。</translation>
    </message>
    <message>
        <source>The data has fewer rows than it had in the training.</source>
        <translation>データの行数が学習時より少なくなっています。</translation>
    </message>
    <message>
        <source>The shape of &apos;%1&apos; changes from batch to batch.</source>
        <translation>&apos;%1&apos; の形状がバッチごとに変わります。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln sample(s)</source>
        <translation>
            <numerusform>%Ln 個のサンプル</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, each with a number.</source>
        <translation>%1 (それぞれ数値付き)。</translation>
    </message>
    <message>
        <source>%1, without labels.</source>
        <translation>%1 (ラベルなし)。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln class(es)</source>
        <translation>
            <numerusform>%Ln クラス</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2.</source>
        <translation>%1、%2。</translation>
    </message>
    <message>
        <source>%1 of %2: %3</source>
        <translation>%1、%2: %3</translation>
    </message>
    <message>
        <source>A batch size of %1 would fit.</source>
        <translation>バッチサイズ %1 なら収まります。</translation>
    </message>
    <message numerus="yes">
        <source>%1 at a learning rate of %2, after %n step(s) of warm-up.</source>
        <translation>
            <numerusform>%1、学習率 %2、ウォームアップ %n ステップ。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 at a learning rate of %2.</source>
        <translation>%1、学習率 %2。</translation>
    </message>
    <message>
        <source>The new head&apos;s rate is %1.</source>
        <translation>新しいヘッドの学習率は %1 です。</translation>
    </message>
    <message>
        <source>Give either a validation share or validation data, and not both.</source>
        <translation>検証の割合と検証データは、どちらか一方だけ指定してください。</translation>
    </message>
    <message>
        <source>The weight decay and the largest gradient norm must not be negative.</source>
        <translation>重み減衰と勾配ノルムの上限は負にできません。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; and &apos;%2&apos; are tied, and one of them is frozen or quantized, so neither is trained.</source>
        <translation>&apos;%1&apos; と &apos;%2&apos; は共有されており、一方が固定または量子化されているため、どちらも学習しません。</translation>
    </message>
    <message>
        <source>Trying %1 at a learning rate of %2…</source>
        <translation>%1 を学習率 %2 で試行中…</translation>
    </message>
    <message numerus="yes">
        <source>Chosen by %n short trial(s): %1</source>
        <translation>
            <numerusform>%n 回の短い試行で選択: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Stopped after epoch %1, since the loss no longer fell.</source>
        <translation>損失が下がらなくなったため、エポック %1 で停止しました。</translation>
    </message>
    <message>
        <source>Stopped after epoch %1, since the validation loss no longer fell.</source>
        <translation>検証損失が下がらなくなったため、エポック %1 で停止しました。</translation>
    </message>
    <message>
        <source>Kept the weights of epoch %1, the best.</source>
        <translation>最良だったエポック %1 の重みを残しました。</translation>
    </message>
    <message>
        <source>The validation loss was lower before the training.</source>
        <translation>検証損失は学習前の方が低い値でした。</translation>
    </message>
    <message>
        <source>In the validation data: %1</source>
        <translation>検証データ: %1</translation>
    </message>
    <message>
        <source>The frozen layers run again in each epoch, since their results would take %1 in %2.</source>
        <translation>固定層の結果は %2 で %1 を占めるため、エポックごとに再計算します。</translation>
    </message>
    <message>
        <source>Trained parameters</source>
        <translation>学習するパラメーター</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>学習</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>検証</translation>
    </message>
    <message>
        <source>The model was not exported</source>
        <translation>モデルはエクスポートされませんでした</translation>
    </message>
    <message>
        <source>Export a model</source>
        <translation>モデルをエクスポート</translation>
    </message>
    <message>
        <source>Save a checkpoint</source>
        <translation>チェックポイントを保存</translation>
    </message>
    <message>
        <source>Training needs a loss. Choose Fine-tune… or Add loss… first.</source>
        <translation>学習には損失が必要です。先に「ファインチューニング…」か「損失を追加…」を選んでください。</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 時間</translation>
    </message>
    <message>
        <source>There is no class %1: classes count from 0.</source>
        <translation>クラス %1 はありません。クラスは 0 から数えます。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not one token.</source>
        <translation>&apos;%1&apos; は 1 つのトークンではありません。</translation>
    </message>
    <message>
        <source>The model has no class &apos;%1&apos;. %2</source>
        <translation>モデルにクラス &apos;%1&apos; はありません。%2</translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos;, with the score %3. %4</source>
        <translation>%1: &apos;%2&apos;、スコアは %3。%4</translation>
    </message>
    <message>
        <source>There is no sample to explain.</source>
        <translation>説明するサンプルがありません。</translation>
    </message>
    <message>
        <source>The output must be an .npz file or, for a model that takes pictures, a .png file.</source>
        <translation>出力は .npz ファイル、または画像を受け取るモデルでは .png ファイルにしてください。</translation>
    </message>
    <message>
        <source>A .png for the heat map over the picture, or an .npz for the numbers.</source>
        <translation>画像に重ねたヒートマップは .png、数値は .npz。</translation>
    </message>
    <message>
        <source>How to explain. By default, a method that suits the model.</source>
        <translation>説明の手法。既定ではモデルに適した手法です。</translation>
    </message>
    <message>
        <source>The class to explain, by its number or its name. By default the top one.</source>
        <translation>説明するクラスの番号または名前。既定では最上位のクラスです。</translation>
    </message>
    <message>
        <source>The value that Grad-CAM looks at. By default the last with a height and a width.</source>
        <translation>Grad-CAM が見る値。既定では高さと幅を持つ最後の値です。</translation>
    </message>
    <message>
        <source>The output to explain. By default the first with scores.</source>
        <translation>説明する出力。既定ではスコアを持つ最初の出力です。</translation>
    </message>
    <message>
        <source>Shows which parts of an input led to the model&apos;s answer.</source>
        <translation>入力のどの部分がモデルの答えにつながったかを示します。</translation>
    </message>
    <message>
        <source>The scores have %1 rows for %2 samples.</source>
        <translation>%2 個のサンプルに対してスコアが %1 行あります。</translation>
    </message>
    <message>
        <source>There is no class %1: the model&apos;s classes are 0 to %2.</source>
        <translation>クラス %1 はありません。モデルのクラスは 0 から %2 です。</translation>
    </message>
    <message>
        <source>Only Grad-CAM looks at an inner value.</source>
        <translation>内部の値を見るのは Grad-CAM だけです。</translation>
    </message>
    <message>
        <source>It would work at &apos;%1&apos;.</source>
        <translation>&apos;%1&apos; なら可能です。</translation>
    </message>
    <message>
        <source>The method &apos;%1&apos; would work.</source>
        <translation>手法 &apos;%1&apos; なら可能です。</translation>
    </message>
    <message>
        <source>Where &apos;%1&apos; speaks for this answer.</source>
        <translation>&apos;%1&apos; がこの答えを支持する場所です。</translation>
    </message>
    <message>
        <source>No place in &apos;%1&apos; speaks for this answer.</source>
        <translation>&apos;%1&apos; にはこの答えを支持する場所がありません。</translation>
    </message>
    <message>
        <source>Where a small change would move the score most.</source>
        <translation>小さな変化がスコアを最も動かす場所です。</translation>
    </message>
    <message>
        <source>How far the score falls when each part is hidden.</source>
        <translation>各部分を隠したときのスコアの低下量です。</translation>
    </message>
    <message>
        <source>Occlusion runs the model once for each element of &apos;%1&apos;, and that has more than %2.</source>
        <translation>オクルージョンは &apos;%1&apos; の要素ごとにモデルを 1 回実行しますが、要素が %2 個を超えています。</translation>
    </message>
    <message>
        <source>Texts need a tokenizer.json, and there is none beside the model or in the folder above. Choose one in Inputs, or with --tokenizer.</source>
        <translation>テキストには tokenizer.json が必要ですが、モデルの隣にも上のフォルダーにもありません。入力の画面または --tokenizer で選んでください。</translation>
    </message>
    <message>
        <source>This leaves out that ONNX Runtime rounds the input of the old 4-bit products. The new ones are more precise, so their results differ.</source>
        <translation>ONNX Runtime が元の 4 ビット積の入力を丸める点は除いています。新しい積はより正確なため、結果は異なります。</translation>
    </message>
    <message>
        <source>Grad-CAM needs a model that takes pictures.</source>
        <translation>Grad-CAM には画像を受け取るモデルが必要です。</translation>
    </message>
    <message>
        <source>Add an explanation: %1</source>
        <translation>説明を追加: %1</translation>
    </message>
    <message>
        <source>Grad-CAM looks at &apos;%1&apos;.</source>
        <translation>Grad-CAM は &apos;%1&apos; を見ます。</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>手法</translation>
    </message>
    <message>
        <source>By default gradcam for pictures, and otherwise saliency.</source>
        <translation>既定では画像は gradcam、それ以外は saliency です。</translation>
    </message>
    <message>
        <source>Add an explanation</source>
        <translation>説明を追加</translation>
    </message>
    <message>
        <source>Adds the output &apos;explanation&apos;, with a heat map for each sample&apos;s top class, in standard operators.</source>
        <translation>各サンプルの最上位クラスのヒートマップを持つ出力 &apos;explanation&apos; を、標準の演算子で追加します。</translation>
    </message>
    <message>
        <source>Look at</source>
        <translation>対象の値</translation>
    </message>
    <message>
        <source>Saliency</source>
        <translation>顕著性マップ</translation>
    </message>
    <message>
        <source>Integrated gradients</source>
        <translation>積分勾配</translation>
    </message>
    <message>
        <source>Occlusion</source>
        <translation>オクルージョン</translation>
    </message>
    <message>
        <source>The model has no output &apos;%1&apos;. %2</source>
        <translation>モデルに出力 &apos;%1&apos; はありません。%2</translation>
    </message>
    <message>
        <source>The model has no output with scores to explain. If it gives features, give it a head first.</source>
        <translation>モデルには説明できるスコアの出力がありません。特徴量を出すモデルなら、先にヘッドを付けてください。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; depends on no input of numbers, pictures or tokens.</source>
        <translation>&apos;%1&apos; は数値、画像、トークンのどの入力にも依存しません。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not on the way from &apos;%2&apos; to &apos;%3&apos;.</source>
        <translation>&apos;%1&apos; は &apos;%2&apos; から &apos;%3&apos; への経路上にありません。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2, and has no height and width.</source>
        <translation>&apos;%1&apos; は %2 で、高さと幅がありません。</translation>
    </message>
    <message>
        <source>No value on the way to &apos;%1&apos; has a height and a width.</source>
        <translation>&apos;%1&apos; への経路上に高さと幅を持つ値がありません。</translation>
    </message>
    <message>
        <source>There is only one class, &apos;%1&apos;. A classifier needs two or more.</source>
        <translation>クラスが &apos;%1&apos; の 1 つしかありません。分類器には 2 つ以上必要です。</translation>
    </message>
    <message>
        <source>The checkpoint %1 is from a training of another model.</source>
        <translation>チェックポイント %1 は別のモデルの学習のものです。</translation>
    </message>
    <message>
        <source>No batch size would fit.</source>
        <translation>どのバッチサイズでも収まりません。</translation>
    </message>
    <message>
        <source>Training with a batch size of %1 needs about %2 of memory, and %3 is available. %4</source>
        <translation>バッチサイズ %1 の学習には約 %2 のメモリが必要ですが、使用できるのは %3 です。%4</translation>
    </message>
    <message>
        <source>Train fewer weights, such as a new head or adapters.</source>
        <translation>新しいヘッドやアダプターなど、学習する重みを減らしてください。</translation>
    </message>
    <message>
        <source>The checkpoint&apos;s training ended at step %1. To go on, ask for more epochs.</source>
        <translation>チェックポイントの学習はステップ %1 で終了しています。続けるにはエポック数を増やしてください。</translation>
    </message>
    <message>
        <source>Going on after step %1, with the checkpoint&apos;s settings.</source>
        <translation>チェックポイントの設定で、ステップ %1 の続きから再開します。</translation>
    </message>
    <message>
        <source>The training data also has %1 of the %2 validation rows, so the validation looks better than it is.</source>
        <translation>検証用の %2 行のうち %1 行が学習データにもあるため、検証結果は実際より良く見えます。</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>レイテンシ</translation>
    </message>
    <message>
        <source>Accuracy on %1 samples</source>
        <translation>%1 サンプルでの正解率</translation>
    </message>
    <message>
        <source>With the optimizer on</source>
        <translation>最適化あり</translation>
    </message>
    <message>
        <source>The speed was not measured. %1</source>
        <translation>速度は測定されませんでした。%1</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>%1 を含む</translation>
    </message>
    <message>
        <source>The slowest nodes</source>
        <translation>最も遅いノード</translation>
    </message>
    <message>
        <source>--runs must be at least 1.</source>
        <translation>--runs は 1 以上にしてください。</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中央値</translation>
    </message>
    <message>
        <source>90 % within</source>
        <translation>90 % がこの時間内</translation>
    </message>
    <message>
        <source>99 % within</source>
        <translation>99 % がこの時間内</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>最速</translation>
    </message>
    <message>
        <source>Peak memory</source>
        <translation>最大メモリ</translation>
    </message>
    <message>
        <source>%1 runs after %2 to warm up, on %3</source>
        <translation>ウォームアップ %2 回の後に %1 回実行。入力は %3</translation>
    </message>
    <message>
        <source>Measures a model&apos;s latency and memory with the optimizer on, and lists its slowest nodes.</source>
        <translation>最適化を有効にしてモデルのレイテンシとメモリを測定し、最も遅いノードを一覧にします。</translation>
    </message>
    <message>
        <source>The number of timed runs. By default, as many as take two seconds.</source>
        <translation>計測する実行の回数。既定では 2 秒分です。</translation>
    </message>
    <message>
        <source>The number of runs before those.</source>
        <translation>その前に行う実行の回数。</translation>
    </message>
    <message>
        <source>The level of the runtime&apos;s optimizer; all by default.</source>
        <translation>ランタイムの最適化レベル。既定は all です。</translation>
    </message>
    <message>
        <source>Writes the graph that the runtime really runs.</source>
        <translation>ランタイムが実際に実行するグラフを書き出します。</translation>
    </message>
    <message>
        <source>Own</source>
        <translation>固有</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>累積</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>コサイン</translation>
    </message>
    <message>
        <source>SQNR by layer, the largest own error first</source>
        <translation>層ごとの SQNR (固有の誤差が大きい順)</translation>
    </message>
    <message>
        <source>--%1 needs --layers.</source>
        <translation>--%1 には --layers が必要です。</translation>
    </message>
    <message>
        <source>Measures the error of each layer of B, and tells its own from what it inherits.</source>
        <translation>B の各層の誤差を測定し、固有の誤差と引き継いだ誤差を区別します。</translation>
    </message>
    <message>
        <source>With --layers: the level of the runtime&apos;s optimizer for B.</source>
        <translation>--layers と併用: B に使うランタイムの最適化レベル。</translation>
    </message>
    <message>
        <source>With --layers: the execution provider for B.</source>
        <translation>--layers と併用: B に使う実行プロバイダー。</translation>
    </message>
    <message>
        <source>With --layers: the ONNX Runtime for B.</source>
        <translation>--layers と併用: B に使う ONNX Runtime。</translation>
    </message>
    <message>
        <source>Fits the graph to a slide of 16:9, in the direction that suits it.</source>
        <translation>グラフを適した向きで 16:9 のスライドに収めます。</translation>
    </message>
    <message>
        <source>Write the optimized graph, and open it</source>
        <translation>最適化後のグラフを書き出して開く</translation>
    </message>
    <message>
        <source>The optimized graph was not written</source>
        <translation>最適化後のグラフは書き出されませんでした</translation>
    </message>
    <message>
        <source>Wrote %1. It may run only on a processor like this one.</source>
        <translation>%1 を書き出しました。これと同種のプロセッサーでしか動かない場合があります。</translation>
    </message>
    <message>
        <source>&amp;Benchmark</source>
        <translation>ベンチマーク(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Error by layer…</source>
        <translation>層ごとの誤差(&amp;E)…</translation>
    </message>
    <message>
        <source>Open the &amp;optimized graph…</source>
        <translation>最適化後のグラフを開く(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Quantize…</source>
        <translation>量子化(&amp;Q)…</translation>
    </message>
    <message>
        <source>Add &amp;preprocessing…</source>
        <translation>前処理を追加(&amp;P)…</translation>
    </message>
    <message>
        <source>Add the &amp;top classes…</source>
        <translation>上位クラスを追加(&amp;T)…</translation>
    </message>
    <message>
        <source>Export the view as a slide</source>
        <translation>表示をスライドとして書き出す</translation>
    </message>
    <message>
        <source>Se&amp;lect all of this operator</source>
        <translation>この演算子をすべて選択(&amp;L)</translation>
    </message>
    <message>
        <source>Repeat in e&amp;very identical block</source>
        <translation>同じブロックすべてで繰り返す(&amp;V)</translation>
    </message>
    <message>
        <source>Remove the la&amp;yer</source>
        <translation>層を取り除く(&amp;Y)</translation>
    </message>
    <message>
        <source>Replace this pattern every&amp;where…</source>
        <translation>このパターンをすべて置換(&amp;W)…</translation>
    </message>
    <message>
        <source>&amp;Train</source>
        <translation>学習(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Deploy</source>
        <translation>デプロイ(&amp;D)</translation>
    </message>
    <message>
        <source>Export the view as a slide…</source>
        <translation>表示をスライドとして書き出す…</translation>
    </message>
    <message>
        <source>Add an e&amp;xplanation…</source>
        <translation>説明を追加(&amp;X)…</translation>
    </message>
    <message>
        <source>Select &amp;all matches</source>
        <translation>一致をすべて選択(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Backpropagation</source>
        <translation>誤差逆伝播(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Where did this number come from?</source>
        <translation>この数値はどこから？(&amp;W)</translation>
    </message>
    <message>
        <source>What if it were off?</source>
        <translation>オフにしたら？</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) that round and restore values</source>
        <translation>
            <numerusform>値を丸めて復元する %n 個のノード</numerusform>
        </translation>
    </message>
    <message>
        <source>Quantization</source>
        <translation>量子化</translation>
    </message>
    <message>
        <source>Value: %1</source>
        <translation>値: %1</translation>
    </message>
    <message>
        <source>Gradient: %1</source>
        <translation>勾配: %1</translation>
    </message>
    <message>
        <source>Its receptive field is the whole picture.</source>
        <translation>受容野は画像全体です。</translation>
    </message>
    <message>
        <source>Its receptive field is %1 × %2 pixels.</source>
        <translation>受容野は %1 × %2 ピクセルです。</translation>
    </message>
    <message>
        <source>the text “%1”</source>
        <translation>テキスト「%1」</translation>
    </message>
    <message>
        <source>No input can change it.</source>
        <translation>どの入力もこの数値を変えられません。</translation>
    </message>
    <message>
        <source>Its receptive field: %1.</source>
        <translation>受容野: %1。</translation>
    </message>
    <message>
        <source>%1 of %2 changed, some from or to NaN or infinity.</source>
        <translation>%2 個中 %1 個が変化しました。一部は変化の前か後が NaN または無限大です。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; goes from %2 to %3.</source>
        <translation>「%1」は %2 から %3 になります。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; changes by %2 % of its size.</source>
        <translation>「%1」はその大きさの %2 % 変化します。</translation>
    </message>
    <message>
        <source>Each part&apos;s share of the score. The shares add up to %1, and the score differs by %2 from that of an all-zero input.</source>
        <translation>各部分のスコアへの寄与です。寄与の合計は %1 で、スコアはすべて 0 の入力のものと %2 異なります。</translation>
    </message>
    <message>
        <source>set to 0</source>
        <translation>0 に設定</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has %2 channels or heads, so there is no number %3.</source>
        <translation>「%1」のチャネルまたはヘッドは %2 個なので、%3 番はありません。</translation>
    </message>
    <message>
        <source>There is no overlay &apos;%1&apos;. %2</source>
        <translation>オーバーレイ「%1」はありません。%2</translation>
    </message>
    <message>
        <source>A lesson&apos;s step cannot read a file.</source>
        <translation>レッスンのステップはファイルを読めません。</translation>
    </message>
    <message>
        <source>%1 is no action.</source>
        <translation>%1 はアクションではありません。</translation>
    </message>
    <message>
        <source>There are no points &apos;%1&apos;. %2</source>
        <translation>点の種類「%1」はありません。%2</translation>
    </message>
    <message>
        <source>That is not yet what the step asks for.</source>
        <translation>まだステップの指示どおりではありません。</translation>
    </message>
    <message>
        <source>That is the value. Click the node that gives it.</source>
        <translation>それは値です。その値を出すノードをクリックしてください。</translation>
    </message>
    <message>
        <source>That is the node. Click the edge that leaves it.</source>
        <translation>それはノードです。そこから出るエッジをクリックしてください。</translation>
    </message>
    <message>
        <source>Input %1 of %2 should be &apos;%3&apos;.</source>
        <translation>%2 の入力 %1 は「%3」にしてください。</translation>
    </message>
    <message>
        <source>%1 of %2 should be %3.</source>
        <translation>%2 の %1 は %3 にしてください。</translation>
    </message>
    <message>
        <source>There is no %1 node yet.</source>
        <translation>%1 ノードがまだありません。</translation>
    </message>
    <message>
        <source>The model has no value &apos;%1&apos; yet.</source>
        <translation>モデルにはまだ値「%1」がありません。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2, and should be %3.</source>
        <translation>「%1」は %2 ですが、%3 のはずです。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has %2, where the step expects %3.</source>
        <translation>「%1」は %2 ですが、ステップが期待するのは %3 です。</translation>
    </message>
    <message>
        <source>The model has an error, which the Run panel names.</source>
        <translation>モデルにエラーがあります。実行パネルに表示されています。</translation>
    </message>
    <message>
        <source>This is &apos;%1&apos;. Press Main graph above it to go back.</source>
        <translation>これは「%1」です。上の「メイングラフ」を押すと戻れます。</translation>
    </message>
    <message>
        <source>You have pinned &apos;%1&apos;, and not &apos;%2&apos;.</source>
        <translation>ピン留めしたのは「%1」で、「%2」ではありません。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no %2 penalty yet.</source>
        <translation>「%1」にはまだ %2 ペナルティがありません。</translation>
    </message>
    <message>
        <source>The %1 coefficient is %2, and should be %3.</source>
        <translation>%1 の係数は %2 ですが、%3 にしてください。</translation>
    </message>
    <message>
        <source>The opset is %1, and should be %2.</source>
        <translation>opset は %1 ですが、%2 にしてください。</translation>
    </message>
    <message>
        <source>That is another overlay.</source>
        <translation>それは別のオーバーレイです。</translation>
    </message>
    <message>
        <source>This is sample %1, and the step asks for %2.</source>
        <translation>これはサンプル %1 です。ステップで必要なのは %2 です。</translation>
    </message>
    <message>
        <source>This explains &apos;%1&apos;. The step asks for another class.</source>
        <translation>これは「%1」の説明です。ステップで必要なのは別のクラスです。</translation>
    </message>
    <message>
        <source>This is a number of &apos;%1&apos;, and the step asks for &apos;%2&apos;.</source>
        <translation>これは「%1」の数値です。ステップで必要なのは「%2」です。</translation>
    </message>
    <message>
        <source>You have switched off &apos;%1&apos;, and not &apos;%2&apos;.</source>
        <translation>オフにしたのは「%1」で、「%2」ではありません。</translation>
    </message>
    <message>
        <source>Now choose number %1 beside it, under What if.</source>
        <translation>次に「もしも」の欄で、隣の番号を %1 にしてください。</translation>
    </message>
    <message>
        <source>The picture is still painted over. Close What if first.</source>
        <translation>画像がまだ塗られています。先に「もしも」を閉じてください。</translation>
    </message>
    <message>
        <source>The model still sees &apos;%1&apos;.</source>
        <translation>モデルにはまだ「%1」が見えています。</translation>
    </message>
    <message>
        <source>You have selected %1. Look for what is lit.</source>
        <translation>%1 を選択しています。光っているものを探してください。</translation>
    </message>
    <message>
        <source>You have selected &apos;%1&apos;. Look for what is lit.</source>
        <translation>「%1」を選択しています。光っているものを探してください。</translation>
    </message>
    <message>
        <source>Look for what is lit.</source>
        <translation>光っているものを探してください。</translation>
    </message>
    <message>
        <source>The number of runs must be from 1 to %1.</source>
        <translation>実行回数は 1 から %1 の範囲にしてください。</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>一致</translation>
    </message>
    <message>
        <source>%1 dB</source>
        <translation>%1 dB</translation>
    </message>
    <message numerus="yes">
        <source>Compared %n value(s).</source>
        <translation>
            <numerusform>%n 個の値を比較しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>No layer differs by more than rounding.</source>
        <translation>丸め誤差を超えて異なる層はありません。</translation>
    </message>
    <message>
        <source>The largest own error is that of %1, with %2.</source>
        <translation>固有の誤差が最大なのは %1 で、%2 です。</translation>
    </message>
    <message>
        <source>The two models share no values, so their layers cannot be compared.</source>
        <translation>2 つのモデルに共通の値がないため、層を比較できません。</translation>
    </message>
    <message>
        <source>It took %1 of the %2 samples.</source>
        <translation>%2 個のサンプルのうち %1 個を使いました。</translation>
    </message>
    <message>
        <source>%1 products add up to %2.</source>
        <translation>%1 個の積の合計は %2 です。</translation>
    </message>
    <message>
        <source>Product</source>
        <translation>積</translation>
    </message>
    <message>
        <source>With the bias: %1</source>
        <translation>バイアスを加えると: %1</translation>
    </message>
    <message>
        <source>%1 elements add up to %2.</source>
        <translation>%1 個の要素の合計は %2 です。</translation>
    </message>
    <message>
        <source>The largest of %1 elements is %2.</source>
        <translation>%1 個の要素の最大値は %2 です。</translation>
    </message>
    <message>
        <source>%1 of %2 elements is %3.</source>
        <translation>%2 個の要素の %1 は %3 です。</translation>
    </message>
    <message>
        <source>All %1 terms add up to %2.</source>
        <translation>全 %1 項の合計は %2 です。</translation>
    </message>
    <message>
        <source>The mean is %1, and the standard deviation %2.</source>
        <translation>平均は %1、標準偏差は %2 です。</translation>
    </message>
    <message>
        <source>The root of the mean square is %1.</source>
        <translation>二乗平均平方根は %1 です。</translation>
    </message>
    <message>
        <source>The nearest %1 is %2.</source>
        <translation>最も近い %1 は %2 です。</translation>
    </message>
    <message>
        <source>It is looked up at position %1.</source>
        <translation>位置 %1 から引かれています。</translation>
    </message>
    <message>
        <source>It is padding.</source>
        <translation>パディングです。</translation>
    </message>
    <message>
        <source>It is copied, with no arithmetic.</source>
        <translation>計算なしでコピーされています。</translation>
    </message>
    <message>
        <source>It is computed in a subgraph. Open that, and click its output.</source>
        <translation>サブグラフで計算されます。それを開いて、出力をクリックしてください。</translation>
    </message>
    <message>
        <source>It is a size of &apos;%1&apos;.</source>
        <translation>「%1」のサイズの 1 つです。</translation>
    </message>
    <message>
        <source>Graft cannot follow one number through %1. These are the largest of its inputs.</source>
        <translation>Graft は %1 を通して 1 つの数値をたどれません。以下は入力のうち最大のものです。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no numbers in this run.</source>
        <translation>この実行では「%1」に数値がありません。</translation>
    </message>
    <message>
        <source>It is stored in the model.</source>
        <translation>モデルに保存されている値です。</translation>
    </message>
    <message>
        <source>It is an input.</source>
        <translation>入力です。</translation>
    </message>
    <message>
        <source>It comes from &apos;%1&apos;, which is no tensor or is too large.</source>
        <translation>「%1」から来ていますが、これはテンソルでないか、大きすぎます。</translation>
    </message>
    <message>
        <source>Its inputs are too large to follow.</source>
        <translation>入力が大きすぎてたどれません。</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>傾き</translation>
    </message>
    <message numerus="yes">
        <source>%n element(s) change it. A slope says by how much, for a small change.</source>
        <translation>
            <numerusform>%n 個の要素がこの数値を変えます。傾きは、小さな変化に対する変化量です。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, and %2 more</source>
        <translation>%1、ほか %2 件</translation>
    </message>
    <message>
        <source>No input has the shape of a picture. Name one with &apos;input&apos;.</source>
        <translation>画像の形状の入力がありません。「input」で指定してください。</translation>
    </message>
    <message>
        <source>The model has no input &apos;%1&apos;.</source>
        <translation>モデルに入力「%1」はありません。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has %2 numbers, which does not fit the channels of %3.</source>
        <translation>「%1」の数値は %2 個で、%3 のチャネルに合いません。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2, and only a float input can be prepared.</source>
        <translation>「%1」は %2 です。前処理できるのは浮動小数点の入力だけです。</translation>
    </message>
    <message>
        <source>The scale and the standard deviation must not be 0.</source>
        <translation>スケールと標準偏差は 0 にできません。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; now takes %2.</source>
        <translation>「%1」は %2 を受け取るようになりました。</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>レイアウト</translation>
    </message>
    <message>
        <source>Add preprocessing</source>
        <translation>前処理を追加</translation>
    </message>
    <message>
        <source>Lets the model compute (pixel × scale − mean) / std itself, from pictures as they are decoded.</source>
        <translation>デコードしたままの画像から、(ピクセル × スケール − 平均) / 標準偏差 をモデル自身に計算させます。</translation>
    </message>
    <message>
        <source>By default the one that takes pictures.</source>
        <translation>既定では画像を受け取る入力です。</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>スケール</translation>
    </message>
    <message>
        <source>For integers, it is 1/255 by default.</source>
        <translation>整数の場合、既定は 1/255 です。</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>One number, or one for each channel.</source>
        <translation>数値 1 つ、またはチャネルごとに 1 つ。</translation>
    </message>
    <message>
        <source>Standard deviation</source>
        <translation>標準偏差</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2, and has no float score for each class.</source>
        <translation>「%1」は %2 で、クラスごとの浮動小数点スコアがありません。</translation>
    </message>
    <message>
        <source>k must be from 1 to %1, the number of classes of &apos;%2&apos;.</source>
        <translation>k は 1 から「%2」のクラス数 %1 までにしてください。</translation>
    </message>
    <message>
        <source>A Sigmoid turns the scores into probabilities.</source>
        <translation>Sigmoid でスコアを確率に変換します。</translation>
    </message>
    <message>
        <source>A Softmax turns the scores into probabilities.</source>
        <translation>Softmax でスコアを確率に変換します。</translation>
    </message>
    <message>
        <source>Add the top %1 of %2</source>
        <translation>%2 の上位 %1 件を追加</translation>
    </message>
    <message>
        <source>Add the top classes</source>
        <translation>上位クラスを追加</translation>
    </message>
    <message>
        <source>Adds the outputs top_scores and top_indices, with the best classes first.</source>
        <translation>上位のクラスから並んだ出力 top_scores と top_indices を追加します。</translation>
    </message>
    <message>
        <source>The scores, with the classes on the last axis. By default the first such output.</source>
        <translation>最後の軸がクラスのスコア。既定では最初の該当する出力です。</translation>
    </message>
    <message>
        <source>As probabilities</source>
        <translation>確率として</translation>
    </message>
    <message>
        <source>Adds a Softmax or a Sigmoid, unless the model has one.</source>
        <translation>モデルにない場合は Softmax または Sigmoid を追加します。</translation>
    </message>
    <message>
        <source>There are %1 values for the shape %2.</source>
        <translation>形状 %2 に対して値が %1 個あります。</translation>
    </message>
    <message>
        <source>Give the weight a shape, or a list of values.</source>
        <translation>重みに形状か値のリストを指定してください。</translation>
    </message>
    <message>
        <source>Only a step in the main graph, and without a file, can be repeated.</source>
        <translation>繰り返せるのは、メイングラフ内でファイルを使わないステップだけです。</translation>
    </message>
    <message>
        <source>The step edits nothing in a block that the model has several of.</source>
        <translation>このステップは、モデルに複数あるブロックの中を編集していません。</translation>
    </message>
    <message>
        <source>%1, in %2 blocks</source>
        <translation>%1 (%2 ブロック)</translation>
    </message>
    <message numerus="yes">
        <source>Edited %n block(s).</source>
        <translation>
            <numerusform>%n 個のブロックを編集しました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n block(s) have no such node, and were left out.</source>
        <translation>
            <numerusform>%n 個のブロックには該当するノードがなく、除外しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Repeat in every identical block</source>
        <translation>同じブロックすべてで繰り返す</translation>
    </message>
    <message>
        <source>Applies a step that edits one block to all blocks like it.</source>
        <translation>1 つのブロックを編集するステップを、同様のブロックすべてに適用します。</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>A step as in a recipe, which names nodes or values of one block.</source>
        <translation>1 つのブロックのノードや値を指定する、レシピと同じ形式のステップ。</translation>
    </message>
    <message>
        <source>A layer can be removed if it gives as many values as it takes, in the same shapes. These nodes give %1, and take %2 of such a shape.</source>
        <translation>層を取り除けるのは、受け取る値と同じ数・同じ形状の値を出す場合です。これらのノードは %1 個を出し、その形状のものを %2 個受け取ります。</translation>
    </message>
    <message>
        <source>Remove a layer</source>
        <translation>層を取り除く</translation>
    </message>
    <message>
        <source>Removed %1, and renumbered the later caches. A configuration file that counts the layers needs the same change.</source>
        <translation>%1 を削除し、後続のキャッシュの番号を付け直しました。層の数を記した設定ファイルにも同じ変更が必要です。</translation>
    </message>
    <message>
        <source>Takes a layer out of a stack, along with its weights and its cache.</source>
        <translation>層を、その重みとキャッシュごとスタックから取り除きます。</translation>
    </message>
    <message>
        <source>A pattern has up to %1 nodes without subgraphs, and gives one value. These give %2.</source>
        <translation>パターンはサブグラフのない最大 %1 個のノードからなり、値を 1 つ出します。これらは %2 個出します。</translation>
    </message>
    <message>
        <source>The pattern reads %1, which is more than %2 takes. Choose among them with &apos;inputs&apos;.</source>
        <translation>パターンは %1 を読みますが、%2 が受け取れる数を超えています。「inputs」で選んでください。</translation>
    </message>
    <message>
        <source>The pattern does not read &apos;%1&apos;. It reads %2.</source>
        <translation>パターンは「%1」を読みません。読むのは %2 です。</translation>
    </message>
    <message numerus="yes">
        <source>Replaced it in %n place(s).</source>
        <translation>
            <numerusform>%n か所で置換しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Replace a pattern by %1</source>
        <translation>パターンを %1 に置換</translation>
    </message>
    <message>
        <source>Replace a pattern</source>
        <translation>パターンを置換</translation>
    </message>
    <message>
        <source>Replaces the chosen nodes by one node, and does the same wherever nodes are connected alike.</source>
        <translation>選んだノードを 1 つのノードに置き換え、同じようにつながっている箇所すべてで同様にします。</translation>
    </message>
    <message>
        <source>The pattern&apos;s inputs that the new node reads; all of them by default.</source>
        <translation>新しいノードが読むパターンの入力。既定ではすべてです。</translation>
    </message>
    <message>
        <source>The model does not run on the data: %1</source>
        <translation>モデルはこのデータで実行できません: %1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds NaN or infinity on the data. Exclude the layers around it.</source>
        <translation>このデータでは「%1」に NaN または無限大が含まれます。その前後の層を除外してください。</translation>
    </message>
    <message>
        <source>It is in a subgraph or a function. Use keep-branch or inline-functions first.</source>
        <translation>サブグラフか関数の中にあります。先に keep-branch か inline-functions を使ってください。</translation>
    </message>
    <message>
        <source>Graft has no integer form of this operator, so it stays as it is.</source>
        <translation>Graft にはこの演算子の整数版がないため、そのまま残ります。</translation>
    </message>
    <message>
        <source>A convolution gains only from the static mode.</source>
        <translation>畳み込みに効果があるのは静的モードだけです。</translation>
    </message>
    <message>
        <source>Its second input is no stored float32 matrix or kernel.</source>
        <translation>2 番目の入力が、保存された float32 の行列やカーネルではありません。</translation>
    </message>
    <message>
        <source>It transposes or scales its data.</source>
        <translation>データを転置またはスケーリングしています。</translation>
    </message>
    <message>
        <source>It cannot be fused into the layer before it.</source>
        <translation>直前の層に融合できません。</translation>
    </message>
    <message>
        <source>The model has no layer that could be quantized. %1</source>
        <translation>モデルに量子化できる層がありません。%1</translation>
    </message>
    <message numerus="yes">
        <source>Calibrated on %n sample(s).</source>
        <translation>
            <numerusform>%n 個のサンプルでキャリブレーションしました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Quantize to int8, static</source>
        <translation>int8 に量子化 (静的)</translation>
    </message>
    <message>
        <source>Quantize to int8, dynamic</source>
        <translation>int8 に量子化 (動的)</translation>
    </message>
    <message>
        <source>Left in float, since their own SQNR is below %1: %2.</source>
        <translation>固有の SQNR が %1 未満のため、浮動小数点のまま残しました: %2。</translation>
    </message>
    <message>
        <source>The model is quantized already.</source>
        <translation>モデルはすでに量子化されています。</translation>
    </message>
    <message>
        <source>Calibrating needs at least one sample.</source>
        <translation>キャリブレーションには少なくとも 1 つのサンプルが必要です。</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>モード</translation>
    </message>
    <message>
        <source>Static needs data. By default, transformers get dynamic, and other models static.</source>
        <translation>静的にはデータが必要です。既定では Transformer は動的、それ以外は静的です。</translation>
    </message>
    <message>
        <source>What an earlier run of this step has measured.</source>
        <translation>このステップの以前の実行で測定された内容。</translation>
    </message>
    <message>
        <source>Quantize</source>
        <translation>量子化</translation>
    </message>
    <message>
        <source>Makes the layers compute in 8-bit integers, and leaves the sensitive ones in float.</source>
        <translation>層を 8 ビット整数で計算させ、敏感な層は浮動小数点のまま残します。</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>除外</translation>
    </message>
    <message>
        <source>Nodes that stay in float.</source>
        <translation>浮動小数点のまま残すノード。</translation>
    </message>
    <message>
        <source>Least SQNR</source>
        <translation>最低 SQNR</translation>
    </message>
    <message>
        <source>A layer whose own SQNR is below so many dB stays in float. 0 quantizes all.</source>
        <translation>固有の SQNR がこの dB 未満の層は浮動小数点のままです。0 ではすべて量子化します。</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>サンプル数</translation>
    </message>
    <message>
        <source>The most samples to calibrate on.</source>
        <translation>キャリブレーションに使うサンプルの上限。</translation>
    </message>
    <message>
        <source>The weight of &apos;%1&apos; holds NaN or infinity.</source>
        <translation>「%1」の重みに NaN または無限大が含まれます。</translation>
    </message>
    <message>
        <source>The calibration has no range for &apos;%1&apos;.</source>
        <translation>キャリブレーションに「%1」の範囲がありません。</translation>
    </message>
    <message numerus="yes">
        <source>Moved Transposes through %n run(s) of element-wise nodes.</source>
        <translation>
            <numerusform>%n か所の要素ごとのノード列を越えて Transpose を移動しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Move Transposes</source>
        <translation>Transpose を移動</translation>
    </message>
    <message>
        <source>Moves Transposes through element-wise nodes, where they then cancel.</source>
        <translation>打ち消し合う場合に、Transpose を要素ごとのノードの先へ移動します。</translation>
    </message>
    <message>
        <source>The pattern &apos;%1&apos; matches no node.</source>
        <translation>パターン「%1」に一致するノードがありません。</translation>
    </message>
    <message>
        <source>The pattern &apos;%1&apos; matches no value that this option can take.</source>
        <translation>パターン「%1」は、このオプションに使える値に一致しません。</translation>
    </message>
    <message>
        <source>The option &apos;%1&apos; takes one name, and %2 stands for %3.</source>
        <translation>オプション「%1」が取る名前は 1 つですが、%2 は %3 個を表します。</translation>
    </message>
    <message>
        <source>A network has at most %1 hidden layers, and each layer 1 to %2 neurons.</source>
        <translation>ネットワークの隠れ層は最大 %1 個、各層のニューロンは 1 から %2 個です。</translation>
    </message>
    <message>
        <source>New network: %1</source>
        <translation>新しいネットワーク: %1</translation>
    </message>
    <message>
        <source>Activation</source>
        <translation>活性化関数</translation>
    </message>
    <message>
        <source>The operator after each hidden layer.</source>
        <translation>各隠れ層の後の演算子。</translation>
    </message>
    <message>
        <source>New network</source>
        <translation>新しいネットワーク</translation>
    </message>
    <message>
        <source>Replaces the model by an untrained classifier of dense layers, with a cross-entropy loss.</source>
        <translation>モデルを、交差エントロピー損失を持つ全結合層の未学習の分類器に置き換えます。</translation>
    </message>
    <message>
        <source>The neurons of each hidden layer.</source>
        <translation>各隠れ層のニューロン数。</translation>
    </message>
    <message>
        <source>The number of columns.</source>
        <translation>列の数。</translation>
    </message>
    <message>
        <source>The number of classes.</source>
        <translation>クラスの数。</translation>
    </message>
    <message>
        <source>The coefficient of a penalty on each matrix.</source>
        <translation>各行列へのペナルティの係数。</translation>
    </message>
    <message>
        <source>Another seed gives other weights.</source>
        <translation>シードを変えると別の重みになります。</translation>
    </message>
    <message>
        <source>No gradient passes the %1 node &apos;%2&apos;. %3</source>
        <translation>%1 ノード「%2」には勾配が通りません。%3</translation>
    </message>
    <message>
        <source>The model has no float output.</source>
        <translation>モデルに浮動小数点の出力がありません。</translation>
    </message>
    <message>
        <source>The playground needs a model with one input of two columns.</source>
        <translation>プレイグラウンドには、2 列の入力を 1 つ持つモデルが必要です。</translation>
    </message>
    <message numerus="yes">
        <source>Mean of %n held-out row(s)</source>
        <translation>
            <numerusform>検証用 %n 行の平均</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mean of %n training row(s)</source>
        <translation>
            <numerusform>学習用 %n 行の平均</numerusform>
        </translation>
    </message>
    <message>
        <source>The name %1 must end in .svg, .png or .pdf.</source>
        <translation>名前 %1 は .svg、.png、.pdf のいずれかで終わる必要があります。</translation>
    </message>
    <message>
        <source>Its text is small for a slide. Fold the graph, let it flow horizontally, or show a part of it.</source>
        <translation>スライドには文字が小さすぎます。グラフを折りたたむか、横向きにするか、一部だけを表示してください。</translation>
    </message>
    <message>
        <source>%1, stays float</source>
        <translation>%1、float のまま</translation>
    </message>
    <message>
        <source>stays float</source>
        <translation>float のまま</translation>
    </message>
    <message>
        <source>Own error, as SQNR</source>
        <translation>固有の誤差 (SQNR)</translation>
    </message>
    <message>
        <source>That is about as fast as before.</source>
        <translation>以前とほぼ同じ速さです。</translation>
    </message>
    <message>
        <source>That is %1 times as fast as before.</source>
        <translation>以前の %1 倍の速さです。</translation>
    </message>
    <message>
        <source>That is %1 times as long as before.</source>
        <translation>以前の %1 倍の時間です。</translation>
    </message>
    <message>
        <source>several values</source>
        <translation>複数の値</translation>
    </message>
    <message>
        <source>The models cannot run on the same inputs. &apos;%1&apos; of the first gets %2, and &apos;%3&apos; of the second takes %4.</source>
        <translation>2 つのモデルは同じ入力で実行できません。1 つ目の「%1」には %2 が入りますが、2 つ目の「%3」は %4 を受け取ります。</translation>
    </message>
    <message>
        <source>The largest own error is that of %1. Its part &apos;%2&apos; has only %3, which the much larger numbers beside it hide in the total.</source>
        <translation>固有の誤差が最大なのは %1 です。その一部「%2」は %3 しかありませんが、隣のはるかに大きな数値のせいで全体では目立ちません。</translation>
    </message>
    <message>
        <source>Values by name, such as {&quot;axis&quot;: 1}.</source>
        <translation>名前ごとの値。例: {&quot;axis&quot;: 1}。</translation>
    </message>
    <message>
        <source>The order of the new input&apos;s axes.</source>
        <translation>新しい入力の軸の順序。</translation>
    </message>
    <message>
        <source>The type of the new input&apos;s elements.</source>
        <translation>新しい入力の要素の型。</translation>
    </message>
    <message>
        <source>The number of classes to give; 5 by default.</source>
        <translation>出力するクラスの数。既定は 5 です。</translation>
    </message>
    <message>
        <source>List of values</source>
        <translation>値のリスト</translation>
    </message>
    <message>
        <source>Such as 1, -1, 4. It takes the place of the filling, and sets the length.</source>
        <translation>例: 1, -1, 4。埋める代わりに使われ、長さもこれで決まります。</translation>
    </message>
    <message>
        <source>The model&apos;s opset has no operator &apos;%1&apos;. Convert the model to opset %2, or use the domain com.microsoft.</source>
        <translation>モデルの opset に演算子「%1」はありません。opset %2 に変換するか、ドメイン com.microsoft を使ってください。</translation>
    </message>
    <message>
        <source>The model&apos;s opset has no operator &apos;%1&apos;. Convert the model to opset %2.</source>
        <translation>モデルの opset に演算子「%1」はありません。opset %2 に変換してください。</translation>
    </message>
    <message numerus="yes">
        <source>The weights of %n layer(s) become int8, and the model goes from %1 to %2.</source>
        <translation>
            <numerusform>%n 個の層の重みが int8 になり、モデルは %1 から %2 になります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Calibrating needs real data, and %1 would be generated noise. Choose samples like those that the model will get in use.</source>
        <translation>キャリブレーションには実際のデータが必要ですが、%1 は生成されたノイズになります。運用時にモデルが受け取るようなサンプルを選んでください。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>graft::TrainForm</name>
    <message>
        <source>From random weights</source>
        <translation>ランダムな重みから</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>定数</translation>
    </message>
    <message>
        <source>Inverse scaling</source>
        <translation>逆スケーリング</translation>
    </message>
    <message>
        <source>Optimal</source>
        <translation>最適</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>コサイン</translation>
    </message>
    <message>
        <source> % of the rows</source>
        <translation> % の行</translation>
    </message>
    <message>
        <source>Optimizer</source>
        <translation>最適化手法</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>学習率</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>スケジュール</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>エポック数</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>バッチサイズ</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>検証</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1:</translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; is not a number.</source>
        <translation>%1: &apos;%2&apos; は数値ではありません。</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>where training starts</comment>
        <translation>初期値</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>その他の設定</translation>
    </message>
    <message>
        <source>Validation data</source>
        <translation>検証データ</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>反転</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>切り抜き</translation>
    </message>
    <message>
        <source>Warm-up</source>
        <translation>ウォームアップ</translation>
    </message>
    <message>
        <source>Weight decay</source>
        <translation>重み減衰</translation>
    </message>
    <message>
        <source>Clip the norm at</source>
        <translation>ノルムの上限</translation>
    </message>
    <message>
        <source>Validate on</source>
        <translation>検証対象</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>残す重み</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>A short trial chooses it, unless you set the learning rate. Then it is SGD.</source>
        <translation>短い試行で選びます。学習率を設定した場合は SGD です。</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>線形</translation>
    </message>
    <message>
        <source>Halve on a plateau</source>
        <translation>停滞時に半減</translation>
    </message>
    <message>
        <source>The best epoch</source>
        <translation>最良のエポック</translation>
    </message>
    <message>
        <source>The last epoch</source>
        <translation>最後のエポック</translation>
    </message>
    <message>
        <source>Found by a short trial</source>
        <translation>短い試行で決定</translation>
    </message>
    <message>
        <source>0, or 0.01 for AdamW</source>
        <translation>0 (AdamW は 0.01)</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>上限なし</translation>
    </message>
    <message>
        <source>A share of the rows</source>
        <translation>行の一部</translation>
    </message>
    <message>
        <source> steps</source>
        <translation> ステップ</translation>
    </message>
    <message>
        <source>Automatic stops when the loss no longer falls.</source>
        <translation>自動では損失が下がらなくなると停止します。</translation>
    </message>
</context>
<context>
    <name>graft::TrainPanel</name>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Keep the weights</source>
        <translation>重みを採用</translation>
    </message>
    <message>
        <source>Training curves</source>
        <translation>学習曲線</translation>
    </message>
    <message>
        <source>Data…</source>
        <translation>データ…</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>曲線</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>損失</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>正解率</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>学習率</translation>
    </message>
    <message>
        <source>ONNX models (*.onnx)</source>
        <translation>ONNX モデル (*.onnx)</translation>
    </message>
    <message>
        <source>Reading the data, and building the gradients…</source>
        <translation>データを読み込み、勾配を構築中…</translation>
    </message>
    <message>
        <source>Validation: %1.</source>
        <translation>検証: %1。</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Weights…</source>
        <translation>重み…</translation>
    </message>
    <message>
        <source>The model has these weights now.</source>
        <translation>モデルはこの重みになりました。</translation>
    </message>
    <message>
        <source>Keep the last weights anyway</source>
        <translation>最後の重みをこのまま採用</translation>
    </message>
    <message>
        <source>Press Data… to choose the training data.</source>
        <translation>「データ…」を押して学習データを選んでください。</translation>
    </message>
    <message>
        <source>Epoch %1, step %2: %3, on average while training.</source>
        <translation>エポック %1、ステップ %2: %3（学習中の平均）。</translation>
    </message>
    <message>
        <source>%1 % near 0</source>
        <translation>%1 % が 0 付近</translation>
    </message>
    <message>
        <source>Export the model…</source>
        <translation>モデルを出力…</translation>
    </message>
    <message>
        <source>Show the mistakes</source>
        <translation>誤りを表示</translation>
    </message>
    <message>
        <source>More</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>Save a checkpoint…</source>
        <translation>チェックポイントを保存…</translation>
    </message>
    <message>
        <source>Resume from a checkpoint…</source>
        <translation>チェックポイントから再開…</translation>
    </message>
    <message>
        <source>Resume from a checkpoint</source>
        <translation>チェックポイントから再開</translation>
    </message>
    <message>
        <source>Export one training step as a model…</source>
        <translation>学習の 1 ステップをモデルとしてエクスポート…</translation>
    </message>
    <message>
        <source>Writes the model without its loss, and with its class names and preprocessing inside</source>
        <translation>損失を除き、クラス名と前処理を含めてモデルを書き出します</translation>
    </message>
    <message>
        <source>Ended in epoch %1, at step %2.</source>
        <translation>エポック %1、ステップ %2 で終了しました。</translation>
    </message>
    <message>
        <source>At least %1 left. Memory: %2.</source>
        <translation>残り %1 以上。メモリ: %2。</translation>
    </message>
    <message>
        <source>About %1 left. Memory: %2.</source>
        <translation>残り約 %1。メモリ: %2。</translation>
    </message>
</context>
<context>
    <name>graft::TrainableDialog</name>
    <message>
        <source>Trainable tensors</source>
        <translation>学習対象</translation>
    </message>
    <message>
        <source>Select all shown</source>
        <translation>表示中をすべて選択</translation>
    </message>
    <message>
        <source>Deselect all shown</source>
        <translation>表示中をすべて解除</translation>
    </message>
    <message>
        <source>Graft trains the weights, and leaves constants, masks and tables as they are. Your choices are saved with the model.</source>
        <translation>Graft は重みを学習し、定数、マスク、テーブルはそのままにします。選択はモデルと一緒に保存されます。</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>テンソル</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Graft の判定</translation>
    </message>
    <message>
        <source>Filter by name or block, with wildcards</source>
        <translation>名前やブロックで絞り込み (ワイルドカード可)</translation>
    </message>
</context>
<context>
    <name>graft::TrainingRun</name>
    <message>
        <source>Weights were edited during the training, so the model was reset to the version that was trained. Undo restores your edits.</source>
        <translation>学習中に重みが編集されたため、モデルは学習時の状態に戻りました。「元に戻す」で編集が復元されます。</translation>
    </message>
</context>
<context>
    <name>graft::ValueDetails</name>
    <message>
        <source>Pin this value to watch it across edits</source>
        <translation>ピン留めして、編集による変化を監視</translation>
    </message>
    <message>
        <source>Show all elements</source>
        <translation>すべて表示</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Where did this number come from?</source>
        <translation>この数値はどこから？</translation>
    </message>
</context>
<context>
    <name>graft::ValueWindow</name>
    <message>
        <source>Item</source>
        <translation>項目</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>エクスポート(&amp;E)…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>The keys, in order: %1</source>
        <translation>キー (順序どおり): %1</translation>
    </message>
    <message>
        <source>NumPy archive (*.npz)</source>
        <translation>NumPy アーカイブ (*.npz)</translation>
    </message>
    <message>
        <source>NumPy array (*.npy)</source>
        <translation>NumPy 配列 (*.npy)</translation>
    </message>
    <message>
        <source>ONNX value (*.pb)</source>
        <translation>ONNX の値 (*.pb)</translation>
    </message>
    <message>
        <source>Table (*.csv)</source>
        <translation>表 (*.csv)</translation>
    </message>
    <message>
        <source>Export the value</source>
        <translation>値をエクスポート</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 を書き出しました。</translation>
    </message>
    <message>
        <source>The values were not exported</source>
        <translation>値はエクスポートされませんでした</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>アテンション</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>チャンネル</translation>
    </message>
    <message>
        <source>What if it were off?</source>
        <translation>オフにしたら？</translation>
    </message>
    <message>
        <source>Where did this number come from?</source>
        <translation>この数値はどこから？</translation>
    </message>
</context>
<context>
    <name>graft::WelcomePage</name>
    <message>
        <source>Graft</source>
        <translation>Graft</translation>
    </message>
    <message>
        <source>Explore an ONNX model, graft on a loss or a rewrite, and see what it computes.</source>
        <translation>ONNX モデルの中を見て、損失や書き換えを接ぎ木し、計算結果を確かめましょう。</translation>
    </message>
    <message>
        <source>or drop a file on this window</source>
        <translation>またはこのウィンドウにファイルをドロップ</translation>
    </message>
    <message>
        <source>Open a model…</source>
        <translation>モデルを開く…</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近使ったファイル</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>モデルの例</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>New model</source>
        <translation>新しいモデル</translation>
    </message>
    <message>
        <source>New to Graft? Start with the tutorial</source>
        <translation>初めての方はチュートリアルから</translation>
    </message>
    <message>
        <source>Read the manual</source>
        <translation>マニュアルを読む</translation>
    </message>
    <message>
        <source>Playground</source>
        <translation>プレイグラウンド</translation>
    </message>
    <message>
        <source>Watch a small network learn to part two colors.</source>
        <translation>小さなネットワークが 2 色を分ける様子を見ます。</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>修了</translation>
    </message>
</context>
<context>
    <name>graft::WhatIfView</name>
    <message>
        <source>Brush</source>
        <translation>ブラシ</translation>
    </message>
    <message>
        <source>Gray</source>
        <translation>グレー</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黒</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白</translation>
    </message>
    <message>
        <source>Painted over</source>
        <translation>塗りつぶし</translation>
    </message>
    <message>
        <source>Back to the model as it is</source>
        <translation>元のモデルに戻す</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>もしも</translation>
    </message>
    <message>
        <source>What is switched off</source>
        <translation>オフにする部分</translation>
    </message>
    <message>
        <source>All of it</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Switch it on again</source>
        <translation>オンに戻す</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>ヘッド</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>チャネル</translation>
    </message>
</context>
<context>
    <name>graft::WhatIfWatch</name>
    <message>
        <source>Run the model first.</source>
        <translation>先にモデルを実行してください。</translation>
    </message>
</context>
<context>
    <name>graft::WireDragger</name>
    <message>
        <source>That would make a cycle: &apos;%1&apos; depends on this node.</source>
        <translation>循環が生じます: &apos;%1&apos; はこのノードに依存しています。</translation>
    </message>
    <message>
        <source>Make it an output</source>
        <translation>出力にする</translation>
    </message>
</context>
<context>
    <name>lessons</name>
    <message>
        <source>Nodes, values, initializers and opsets</source>
        <translation>ノード、値、初期化子、opset</translation>
    </message>
    <message>
        <source>What an ONNX graph is made of.</source>
        <translation>ONNX グラフの構成要素を学びます。</translation>
    </message>
    <message>
        <source>An ONNX model is a graph that says what to compute. Each card is a **node**: one use of an operator. This graph computes y = Relu(x·W + b).</source>
        <translation>ONNX モデルは、何を計算するかを表すグラフです。各カードは**ノード**で、演算子を 1 回使うことを表します。このグラフは y = Relu(x·W + b) を計算します。</translation>
    </message>
    <message>
        <source>Click the MatMul node.</source>
        <translation>MatMul ノードをクリックしてください。</translation>
    </message>
    <message>
        <source>The Inspector lists what the node reads and gives. The Documentation tab beside it has the operator&apos;s definition.</source>
        <translation>インスペクターには、ノードが読む値と出力する値が表示されます。隣の「ドキュメント」タブには演算子の定義があります。</translation>
    </message>
    <message>
        <source>Nodes are joined by names alone: one node gives a **value** a name, and others read that name. An edge is such a value, labeled with its shape.</source>
        <translation>ノードは名前だけでつながります。あるノードが**値**に名前を付け、他のノードがその名前を読みます。エッジはこの値を表し、その形状が添えられています。</translation>
    </message>
    <message>
        <source>Click the edge from MatMul to Add.</source>
        <translation>MatMul から Add へのエッジをクリックしてください。</translation>
    </message>
    <message>
        <source>An **input** comes from the caller at each run. An **initializer** is a value stored in the file, such as a trained weight. It is drawn as a row of the node that reads it.</source>
        <translation>**入力**は、実行のたびに呼び出し側から渡されます。**初期化子**は、学習済みの重みなど、ファイルに格納された値です。これを読むノードの中に、行として表示されます。</translation>
    </message>
    <message>
        <source>Double-click the row of b, and change its first number to 10. Then close its window.</source>
        <translation>b の行をダブルクリックし、最初の数値を 10 に変更してください。その後、そのウィンドウを閉じます。</translation>
    </message>
    <message>
        <source>A runtime computes each node once the values that it reads are there. You can watch that, node by node.</source>
        <translation>ランタイムは、必要な値が揃ったノードから計算します。その様子をノードごとに観察できます。</translation>
    </message>
    <message>
        <source>Press F8 until you reach Relu.</source>
        <translation>Relu に着くまで F8 を押してください。</translation>
    </message>
    <message>
        <source>Operators change over time. A model imports an **opset**: a version number that fixes what each operator means. This model uses opset 21 of the standard domain, ai.onnx.</source>
        <translation>演算子は時とともに変わります。モデルは、各演算子の意味を定めるバージョン番号である **opset** をインポートします。このモデルは、標準ドメイン ai.onnx の opset 21 を使っています。</translation>
    </message>
    <message>
        <source>It is still valid, because these three operators mean the same in both. Where one has changed, the nodes need converting as well.</source>
        <translation>この 3 つの演算子はどちらでも意味が同じなので、モデルは有効なままです。演算子が変更されている場合は、ノードの変換も必要です。</translation>
    </message>
    <message>
        <source>Build a ConvTranspose</source>
        <translation>ConvTranspose を組み立てる</translation>
    </message>
    <message>
        <source>Build a node from scratch, and fix a bias of the wrong type.</source>
        <translation>ノードを一から作り、型の違うバイアスを修正します。</translation>
    </message>
    <message>
        <source>This graph has an input, two weights and no node yet. ConvTranspose enlarges an image: each pixel stamps a copy of the kernel, scaled by its value, onto the result.</source>
        <translation>このグラフには入力が 1 つと重みが 2 つあり、ノードはまだありません。ConvTranspose は画像を拡大します。各画素が、自分の値を掛けたカーネルを、スタンプのように結果に押していきます。</translation>
    </message>
    <message>
        <source>Click X. Then double-click ConvTranspose in the Palette.</source>
        <translation>X をクリックし、パレットの ConvTranspose をダブルクリックしてください。</translation>
    </message>
    <message>
        <source>The new node reads X. It is marked, because it needs its kernels too.</source>
        <translation>新しいノードは X を読んでいます。カーネルも必要なため、印が付いています。</translation>
    </message>
    <message>
        <source>W has the shape 1×2×3×3: one input channel, two output channels, and kernels of 3×3 ones.</source>
        <translation>W の形状は 1×2×3×3 です。入力チャネルが 1 つ、出力チャネルが 2 つで、カーネルは全要素が 1 の 3×3 です。</translation>
    </message>
    <message>
        <source>A run gives out only what the graph names as an output, and there is none yet.</source>
        <translation>実行で得られるのは、グラフが出力として指定した値だけです。出力はまだありません。</translation>
    </message>
    <message>
        <source>Any value can be made an output.</source>
        <translation>どの値でも出力にできます。</translation>
    </message>
    <message>
        <source>Right-click the ConvTranspose node, and choose **Make it an output**.</source>
        <translation>ConvTranspose ノードを右クリックし、**出力にする**を選んでください。</translation>
    </message>
    <message>
        <source>The third input is optional: a bias, with one number for each output channel.</source>
        <translation>3 つ目の入力は省略可能なバイアスで、出力チャネルごとに数値を 1 つ持ちます。</translation>
    </message>
    <message>
        <source>Drag from the dot under B onto the node&apos;s input B.</source>
        <translation>B の下の点から、ノードの入力 B へドラッグしてください。</translation>
    </message>
    <message>
        <source>Now the model is not valid. Read the problem in the Run panel.</source>
        <translation>モデルが無効になりました。「実行/検証」パネルで問題を確認してください。</translation>
    </message>
    <message>
        <source>B is int64, as happens when NumPy is given [0, 100] without a type. ONNX never converts by itself: X, W and B must all have the same type.</source>
        <translation>B は int64 です。NumPy に型を指定せず [0, 100] を渡すと、こうなります。ONNX は型を自動では変換しないため、X、W、B はすべて同じ型である必要があります。</translation>
    </message>
    <message>
        <source>Press **Cast mistyped initializers** in the Run panel.</source>
        <translation>「実行/検証」パネルの**型違いの初期化子をキャスト**を押してください。</translation>
    </message>
    <message>
        <source>The **strides** attribute sets how far apart the stamps land.</source>
        <translation>属性 **strides** は、スタンプを押す間隔を決めます。</translation>
    </message>
    <message>
        <source>Click the node, and set strides to 2, 2 in the Inspector.</source>
        <translation>ノードをクリックし、インスペクターで strides を 2, 2 に設定してください。</translation>
    </message>
    <message>
        <source>(3 − 1) × 2 + 3 = 7, and the output&apos;s declared shape has followed.</source>
        <translation>(3 − 1) × 2 + 3 = 7 となり、出力の形状の宣言も連動して変わりました。</translation>
    </message>
    <message>
        <source>A loss, sample weights and penalties</source>
        <translation>損失、サンプルの重み、ペナルティ</translation>
    </message>
    <message>
        <source>Make a model say how wrong it is.</source>
        <translation>どれだけ間違っているかをモデルに計算させます。</translation>
    </message>
    <message>
        <source>Click the output Y, press **Add loss…**, and accept the squared error.</source>
        <translation>出力 Y をクリックして **損失を追加…** を押し、二乗誤差のまま確定してください。</translation>
    </message>
    <message>
        <source>So far every sample counts the same. To weigh them, the loss has to be built differently.</source>
        <translation>今はどのサンプルも同じ扱いです。重みを付けるには、損失を作り直す必要があります。</translation>
    </message>
    <message>
        <source>Undo the loss with Ctrl+Z.</source>
        <translation>Ctrl+Z で損失の追加を元に戻してください。</translation>
    </message>
    <message>
        <source>The model is exactly as it was.</source>
        <translation>モデルは完全に元どおりです。</translation>
    </message>
    <message>
        <source>**Sample weights** are another input, with a factor for each sample. Here they are 1, 2 and 3.</source>
        <translation>**サンプルの重み**も入力の 1 つで、サンプルごとの係数を持ちます。ここでは 1、2、3 です。</translation>
    </message>
    <message>
        <source>A **penalty** adds the size of the weights to the loss, so that training prefers small ones. **L2** adds β Σ w², and pulls hardest on large weights.</source>
        <translation>**ペナルティ**は重みの大きさを損失に加え、学習で小さい重みが選ばれるようにします。**L2** は β Σ w² を加え、大きい重みほど強く引き戻します。</translation>
    </message>
    <message>
        <source>Click the row of W, press **Add penalty…**, and accept the L2 coefficient.</source>
        <translation>W の行をクリックして **ペナルティを追加…** を押し、L2 係数はそのままで確定してください。</translation>
    </message>
    <message>
        <source>**L1** adds α Σ |w|. It pulls as hard on a small weight as on a large one, so it drives some to exactly zero.</source>
        <translation>**L1** は α Σ |w| を加えます。小さい重みも大きい重みも同じ強さで引き戻すため、一部の重みはちょうど 0 になります。</translation>
    </message>
    <message>
        <source>Add another penalty on W, with an L1 coefficient of 0.5.</source>
        <translation>W にもう 1 つ、L1 係数が 0.5 のペナルティを追加してください。</translation>
    </message>
    <message>
        <source>Reductions and noop_with_empty_axes</source>
        <translation>リダクションと noop_with_empty_axes</translation>
    </message>
    <message>
        <source>Axes, keepdims, and a flag that does less than it says.</source>
        <translation>軸、keepdims、そして名前ほどには効かないフラグを学びます。</translation>
    </message>
    <message>
        <source>Click the output sums.</source>
        <translation>出力 sums をクリックしてください。</translation>
    </message>
    <message>
        <source>The attribute **keepdims** is 1 unless it is set. That lets the result broadcast against x, as in x − mean.</source>
        <translation>属性 **keepdims** は、設定しなければ 1 です。これにより、x − mean のように結果を x に対してブロードキャストできます。</translation>
    </message>
    <message>
        <source>Click ReduceSum, and set keepdims to 0 in the Inspector.</source>
        <translation>ReduceSum をクリックし、インスペクターで keepdims を 0 に設定してください。</translation>
    </message>
    <message>
        <source>The axis is gone: 2×1 became 2.</source>
        <translation>軸がなくなり、2×1 が 2 になりました。</translation>
    </message>
    <message>
        <source>In newer opsets the axes are an input and not an attribute, so a graph can compute them.</source>
        <translation>新しい opset では軸は属性ではなく入力なので、グラフ内で計算することもできます。</translation>
    </message>
    <message>
        <source>Double-click the row of axes, and change the 1 to 0. Then close its window.</source>
        <translation>axes の行をダブルクリックし、1 を 0 に変更してください。その後、そのウィンドウを閉じます。</translation>
    </message>
    <message>
        <source>Click ReduceSumSquare, and set noop_with_empty_axes to 1.</source>
        <translation>ReduceSumSquare をクリックし、noop_with_empty_axes を 1 に設定してください。</translation>
    </message>
    <message>
        <source>It gives x², and not x. Only the reducing is skipped; the operator&apos;s other steps still happen.</source>
        <translation>結果は x ではなく x² です。省略されるのは集約だけで、演算子の他の処理は実行されます。</translation>
    </message>
    <message>
        <source>So such a node is no Identity, and a tool that removes it changes the model.</source>
        <translation>つまり、このようなノードは Identity ではなく、ツールがこれを削除するとモデルが変わってしまいます。</translation>
    </message>
    <message>
        <source>That is |x|. Likewise ReduceL2 gives |x|, ReduceLogSum log x, and ReduceLogSumExp x.</source>
        <translation>結果は |x| です。同様に、ReduceL2 は |x|、ReduceLogSum は log x、ReduceLogSumExp は x を返します。</translation>
    </message>
    <message>
        <source>NCHW, NHWC and editing weights</source>
        <translation>NCHW、NHWC と重みの編集</translation>
    </message>
    <message>
        <source>Where an image keeps its channels.</source>
        <translation>画像のチャネルがどこに置かれるかを学びます。</translation>
    </message>
    <message>
        <source>ONNX&apos;s Conv takes images as **NCHW**: batch, channels, height, width. This one mixes red, green and blue into grey. Its input counts from 0 to 11.</source>
        <translation>ONNX の Conv は、画像を **NCHW** (バッチ、チャネル、高さ、幅) で受け取ります。この Conv は赤、緑、青を混ぜてグレーにします。入力は 0 から 11 までの連番です。</translation>
    </message>
    <message>
        <source>Click the input image.</source>
        <translation>入力 image をクリックしてください。</translation>
    </message>
    <message>
        <source>In NCHW each color is a plane of its own: 0 to 3 are red, 4 to 7 green, and 8 to 11 blue.</source>
        <translation>NCHW では色ごとに別の平面になります。0 ～ 3 が赤、4 ～ 7 が緑、8 ～ 11 が青です。</translation>
    </message>
    <message>
        <source>The weight has a factor for each color. With 1, 0, 0 the model shows what it takes for red.</source>
        <translation>重みは色ごとの係数を持ちます。1, 0, 0 にすると、モデルが何を赤とみなしているかが分かります。</translation>
    </message>
    <message>
        <source>Click the row of mix, choose **Weights ▸ Fill…**, and fill it with zeros.</source>
        <translation>mix の行をクリックして **重み ▸ 値で埋める…** を選び、0 で埋めてください。</translation>
    </message>
    <message>
        <source>Now all of grey is 0.</source>
        <translation>grey がすべて 0 になりました。</translation>
    </message>
    <message>
        <source>A weight of Conv has the axes: output channel, input channel, height, width.</source>
        <translation>Conv の重みの軸は、出力チャネル、入力チャネル、高さ、幅の順です。</translation>
    </message>
    <message>
        <source>Double-click the row of mix, and set its first number to 1. Then close its window.</source>
        <translation>mix の行をダブルクリックし、最初の数値を 1 に設定してください。その後、そのウィンドウを閉じます。</translation>
    </message>
    <message>
        <source>Cameras, OpenCV and TensorFlow keep a pixel&apos;s colors together: **NHWC**. Such data would run without any error, and give nonsense. A Reshape cannot fix that, since the elements have to move.</source>
        <translation>カメラ、OpenCV、TensorFlow は、1 画素の色をまとめて並べます。これが **NHWC** です。このようなデータを渡すと、エラーなく実行されますが、結果は無意味です。要素の移動が必要なため、Reshape では直せません。</translation>
    </message>
    <message>
        <source>Click image, choose **Graph ▸ Transpose the input or output…**, and accept 0, 2, 3, 1.</source>
        <translation>image をクリックして **グラフ ▸ 入力/出力を転置…** を選び、0, 2, 3, 1 のまま確定してください。</translation>
    </message>
    <message>
        <source>A Transpose now turns the caller&apos;s NHWC into the NCHW that Conv needs. The caller will want the result in the same layout.</source>
        <translation>Transpose が、呼び出し側の NHWC を Conv に必要な NCHW に変換するようになりました。呼び出し側は、結果も同じレイアウトで受け取りたいはずです。</translation>
    </message>
    <message>
        <source>Transpose the output grey in the same way.</source>
        <translation>出力 grey も同じように転置してください。</translation>
    </message>
    <message>
        <source>Converters put such Transposes around every Conv, and then try to cancel those that meet.</source>
        <translation>変換ツールは、すべての Conv の前後にこのような Transpose を置き、隣り合うものを打ち消そうとします。</translation>
    </message>
    <message>
        <source>Magnitude and phase, and back</source>
        <translation>振幅と位相への変換と復元</translation>
    </message>
    <message>
        <source>A Fourier transform without complex numbers.</source>
        <translation>複素数を使わないフーリエ変換です。</translation>
    </message>
    <message>
        <source>A spectrum is complex, and runtimes have no complex numbers. They need none: the real part is the signal times a matrix of cosines, and the imaginary part the signal times one of sines. The signal is [0, 1, 3, 2].</source>
        <translation>スペクトルは複素数ですが、ランタイムには複素数がありません。しかし、なくても計算できます。実部は信号とコサインの行列の積、虚部は信号とサインの行列の積だからです。信号は [0, 1, 3, 2] です。</translation>
    </message>
    <message>
        <source>Each pair (re, im) is a point. Its distance from zero is the **magnitude**, and its angle the **phase**. The model turns both back into the signal, or should.</source>
        <translation>各組 (re, im) は 1 つの点です。原点からの距離が**振幅**、角度が**位相**です。モデルは、この 2 つから信号を復元するはずです。</translation>
    </message>
    <message>
        <source>Click the output restored, and pin it with Ctrl+P.</source>
        <translation>出力 restored をクリックし、Ctrl+P でピン留めしてください。</translation>
    </message>
    <message>
        <source>A pinned value stays in view across edits. This one is all NaN.</source>
        <translation>ピン留めした値は、編集しても表示され続けます。この値はすべて NaN です。</translation>
    </message>
    <message>
        <source>One NaN spoils everything that is computed from it, so the place to look is the first.</source>
        <translation>NaN が 1 つあると、そこから計算される値すべてに広がります。そのため、最初に現れた箇所を調べます。</translation>
    </message>
    <message>
        <source>Press **NaN** in the Run panel.</source>
        <translation>「実行/検証」パネルの **NaN** を押してください。</translation>
    </message>
    <message>
        <source>The third frequency is silent, and im / re is 0 / 0. Atan(im / re) has a second fault: it gives (−3, 1) the angle of (3, −1).</source>
        <translation>3 つ目の周波数は成分がなく、im / re が 0 / 0 になります。Atan(im / re) にはもう 1 つ欠点があり、(−3, 1) に (3, −1) の角度を返してしまいます。</translation>
    </message>
    <message>
        <source>ONNX has no Atan2, so this model has a function for it. It never divides by zero, and it turns the angle by π where re is negative.</source>
        <translation>ONNX には Atan2 がないため、このモデルは関数として持っています。この関数はゼロ除算をせず、re が負のときは角度を π 回転します。</translation>
    </message>
    <message>
        <source>Drag from the dot under Atan2 onto the input of the Identity node.</source>
        <translation>Atan2 の下の点から、Identity ノードの入力へドラッグしてください。</translation>
    </message>
    <message>
        <source>Hypot, Atan2 and Inverse are **functions**: small graphs that are stored in the model, and used like operators.</source>
        <translation>Hypot、Atan2、Inverse は**関数**です。モデル内に格納された小さなグラフで、演算子と同じように使えます。</translation>
    </message>
    <message>
        <source>Double-click Atan2 to look inside.</source>
        <translation>Atan2 をダブルクリックして、中を見てください。</translation>
    </message>
    <message>
        <source>Its edges show their values when clicked, as those outside do.</source>
        <translation>中のエッジも、外側と同じようにクリックすると値が表示されます。</translation>
    </message>
    <message>
        <source>If and Loop</source>
        <translation>If と Loop</translation>
    </message>
    <message>
        <source>Graphs inside nodes.</source>
        <translation>ノードの中のグラフを学びます。</translation>
    </message>
    <message>
        <source>A graph has no cycles and no jumps. To repeat something, a **Loop** node holds a graph of its own, its **body**, and runs that again and again.</source>
        <translation>グラフには循環もジャンプもありません。繰り返しには **Loop** ノードを使います。このノードは**本体**と呼ばれる独自のグラフを持ち、それを何度も実行します。</translation>
    </message>
    <message>
        <source>Click the row **body** of the Loop node.</source>
        <translation>Loop ノードの **body** の行をクリックしてください。</translation>
    </message>
    <message>
        <source>The body gets the number of the turn, a condition and the values carried over. It gives the condition and those values back.</source>
        <translation>本体は、反復の番号、条件、引き継がれる値を受け取り、条件とそれらの値を返します。</translation>
    </message>
    <message>
        <source>x = [0.5, 1] comes in as so_far. Whatever a turn gives out as doubled is the next turn&apos;s so_far.</source>
        <translation>x = [0.5, 1] が so_far として入ります。ある反復で doubled として出力された値が、次の反復の so_far になります。</translation>
    </message>
    <message>
        <source>Click the output doubled.</source>
        <translation>出力 doubled をクリックしてください。</translation>
    </message>
    <message>
        <source>An **If** node holds two graphs, and runs one of them. Branches have no inputs: they read values from outside by name, which the dashed edges show.</source>
        <translation>**If** ノードは 2 つのグラフを持ち、その一方を実行します。分岐には入力がなく、外側の値を名前で読みます。破線のエッジがそれを表します。</translation>
    </message>
    <message>
        <source>Go back with **Main graph** above the canvas, and click the row **then_branch** of the If node.</source>
        <translation>キャンバスの上の**メイングラフ**で戻り、If ノードの **then_branch** の行をクリックしてください。</translation>
    </message>
    <message>
        <source>This branch scales the vector down if its largest element is over 10.</source>
        <translation>この分岐は、最大の要素が 10 を超える場合にベクトルを縮小します。</translation>
    </message>
    <message>
        <source>Click the output shrunk.</source>
        <translation>出力 shrunk をクリックしてください。</translation>
    </message>
    <message>
        <source>It has no value: the branch that is not taken is never computed. Where, unlike If, computes both sides.</source>
        <translation>値がありません。選ばれなかった分岐は計算されないためです。Where は If と違い、両方を計算します。</translation>
    </message>
    <message>
        <source>A Loop ends after so many turns, or when its condition turns false.</source>
        <translation>Loop は、指定の回数を繰り返すか、条件が偽になると終了します。</translation>
    </message>
    <message>
        <source>Go back to the main graph, double-click the row of times, and make it 4.</source>
        <translation>メイングラフに戻り、times の行をダブルクリックして 4 にしてください。</translation>
    </message>
    <message>
        <source>Backpropagation</source>
        <translation>誤差逆伝播</translation>
    </message>
    <message>
        <source>Double-click the row of w, and make it 0.8. Then close its window.</source>
        <translation>w の行をダブルクリックし、0.8 にしてください。その後、そのウィンドウを閉じます。</translation>
    </message>
    <message>
        <source>Ridge against Lasso</source>
        <translation>Ridge と Lasso の比較</translation>
    </message>
    <message>
        <source>L2 shrinks all weights, and L1 drops the weak ones.</source>
        <translation>L2 はすべての重みを縮小し、L1 は弱い重みを取り除きます。</translation>
    </message>
    <message>
        <source>Four samples have three features. The labels are 3 times the first, plus 0.4 and 0.2 times the others: one strong cause and two weak ones.</source>
        <translation>4 つのサンプルに 3 つの特徴量があります。ラベルは、1 つ目の 3 倍に、残りの 0.4 倍と 0.2 倍を足したものです。強い要因が 1 つ、弱い要因が 2 つあります。</translation>
    </message>
    <message>
        <source>Press **Add loss…**, and accept the squared error.</source>
        <translation>**損失を追加…** を押し、二乗誤差のまま確定してください。</translation>
    </message>
    <message>
        <source>**Ridge** adds β Σ w². Its pull fades as a weight nears 0.</source>
        <translation>**Ridge** は β Σ w² を加えます。引き戻す力は、重みが 0 に近づくほど弱まります。</translation>
    </message>
    <message>
        <source>Click the row of W, and add a penalty with an L2 coefficient of 4.</source>
        <translation>W の行をクリックし、L2 係数が 4 のペナルティを追加してください。</translation>
    </message>
    <message>
        <source>The loss now has two terms, which pull against each other.</source>
        <translation>損失が 2 つの項になり、互いに引っ張り合います。</translation>
    </message>
    <message>
        <source>**Lasso** adds α Σ |w|. Its pull stays the same all the way to 0.</source>
        <translation>**Lasso** は α Σ |w| を加えます。引き戻す力は、0 に達するまで一定です。</translation>
    </message>
    <message>
        <source>Undo twice. Then add a penalty on W with an L1 coefficient of 4, and an L2 coefficient of 0.</source>
        <translation>2 回元に戻してください。次に、L1 係数が 4、L2 係数が 0 のペナルティを W に追加します。</translation>
    </message>
    <message>
        <source>Watch the histogram of W this time.</source>
        <translation>今回は W のヒストグラムに注目してください。</translation>
    </message>
    <message>
        <source>The Train panel takes its data from the Run panel, and its result becomes a step of the history.</source>
        <translation>学習パネルは実行パネルのデータを使い、その結果は履歴の 1 ステップになります。</translation>
    </message>
    <message>
        <source>Press **Start**.</source>
        <translation>**開始** を押してください。</translation>
    </message>
    <message>
        <source>A graph is nodes, joined by the names of values. Inputs come from the caller, initializers from the file, and the opset fixes what each operator means.</source>
        <translation>グラフは、値の名前でつながったノードの集まりです。入力は呼び出し側から、初期化子はファイルから来ます。各演算子の意味は opset が決めます。</translation>
    </message>
    <message>
        <source>An edge is the line between two cards.</source>
        <translation>エッジとは、2 枚のカードを結ぶ線です。</translation>
    </message>
    <message>
        <source>The Run panel shows it: for x = {{x}}, it is {{product}}. Rest the pointer on the edge to read where its shape comes from.</source>
        <translation>実行パネルに表示されます。x = {{x}} のとき {{product}} です。エッジにポインターを置くと、形状の由来が読めます。</translation>
    </message>
    <message>
        <source>The model ran again at once, and y went from {{before:y}} to {{y}}. Ctrl+Z undoes any edit.</source>
        <translation>モデルはすぐに再実行され、y は {{before:y}} から {{y}} になりました。どの編集も Ctrl+Z で元に戻せます。</translation>
    </message>
    <message>
        <source>Relu turned {{shifted}} into {{y}}. Shift+F8 steps back.</source>
        <translation>Relu が {{shifted}} を {{y}} に変えました。Shift+F8 で戻れます。</translation>
    </message>
    <message>
        <source>Click the empty canvas, so that the Inspector shows the model. Double-click the number beside ai.onnx there, and make it 22.</source>
        <translation>キャンバスの空白をクリックして、インスペクターにモデルを表示します。ai.onnx の隣の数値をダブルクリックし、22 にしてください。</translation>
    </message>
    <message>
        <source>What a convolution does</source>
        <translation>畳み込みの働き</translation>
    </message>
    <message>
        <source>A small kernel slides over a picture.</source>
        <translation>小さなカーネルが画像の上を滑ります。</translation>
    </message>
    <message>
        <source>A convolution looks for one small pattern everywhere in the picture. Pooling shrinks the grid, so later layers see larger patterns.</source>
        <translation>畳み込みは、画像のあらゆる場所で 1 つの小さなパターンを探します。プーリングで格子が縮むので、後の層はより大きなパターンを見ます。</translation>
    </message>
    <message>
        <source>A picture is a grid of numbers: here 0 for black and 1 for white. This one shows a white square. Each node turns it into another grid.</source>
        <translation>画像は数値の格子です。ここでは黒が 0、白が 1 で、白い正方形が写っています。各ノードはこれを別の格子に変えます。</translation>
    </message>
    <message>
        <source>In the Run panel, change **No overlay** to **Outputs**.</source>
        <translation>実行パネルで **オーバーレイなし** を **出力** に変えてください。</translation>
    </message>
    <message>
        <source>Each card now shows what it gives. Conv has marked the left side of the square red, for positive, and the right side blue.</source>
        <translation>各カードに出力が表示されました。Conv は正方形の左辺を正の赤で、右辺を青で示しています。</translation>
    </message>
    <message>
        <source>**Conv** lays a small **kernel** on a patch of the picture, multiplies the numbers that meet, and adds them up. It does so at every position, with the same kernel.</source>
        <translation>**Conv** は小さな **カーネル** を画像のパッチに重ね、重なった数値を掛けて足し合わせます。これを同じカーネルですべての位置に行います。</translation>
    </message>
    <message>
        <source>Right-click Conv, and choose **Where did this number come from?**</source>
        <translation>Conv を右クリックし、**この数値はどこから？** を選んでください。</translation>
    </message>
    <message>
        <source>The Origin panel shows patch × kernel: {{origin:terms}} products add up to {{origin:number}}. This kernel answers where the right is brighter than the left. Click other pixels in the left picture there.</source>
        <translation>由来パネルにパッチ × カーネルが表示されます。{{origin:terms}} 個の積の合計は {{origin:number}} です。このカーネルは、右が左より明るい場所に反応します。左の画像でほかのピクセルもクリックしてみてください。</translation>
    </message>
    <message>
        <source>**Relu** drops the negative answers, and **MaxPool** keeps the largest of each 2×2. So each later number sees more of the picture. That part is its **receptive field**.</source>
        <translation>**Relu** は負の反応を捨て、**MaxPool** は 2×2 ごとの最大値を残します。そのため後の数値ほど画像の広い範囲を見ます。その範囲が **受容野** です。</translation>
    </message>
    <message>
        <source>Click MaxPool.</source>
        <translation>MaxPool をクリックしてください。</translation>
    </message>
    <message>
        <source>If the Origin panel is not in front, right-click MaxPool and choose **Where did this number come from?**</source>
        <translation>由来パネルが手前にない場合は、MaxPool を右クリックして **この数値はどこから？** を選んでください。</translation>
    </message>
    <message>
        <source>{{origin:field}} It is framed in the right picture. In a deep network it grows until it covers everything.</source>
        <translation>{{origin:field}} 右の画像に枠で示されています。深いネットワークでは、全体を覆うまで広がります。</translation>
    </message>
    <message>
        <source>The kernel must fit inside the picture, so the result has the shape {{shape:edges}}. **Padding** adds a border of zeros first.</source>
        <translation>カーネルは画像内に収まる必要があるため、結果の形状は {{shape:edges}} です。**パディング** は先に 0 の縁を付け足します。</translation>
    </message>
    <message>
        <source>Click Conv. In the Inspector, double-click beside **pads**, and type 1, 1, 1, 1.</source>
        <translation>Conv をクリックします。インスペクターで **pads** の隣をダブルクリックし、1, 1, 1, 1 と入力してください。</translation>
    </message>
    <message>
        <source>The result is now as large as the picture. A real network has hundreds of kernels, and training finds their numbers.</source>
        <translation>結果は画像と同じ大きさになりました。実際のネットワークには何百ものカーネルがあり、その数値は学習で見つけます。</translation>
    </message>
    <message>
        <source>A loss turns errors into one number. Sample weights say which errors matter more, and penalties say which weights are preferred.</source>
        <translation>損失は誤差を 1 つの数値にまとめます。サンプルの重みはどの誤差が重要かを、ペナルティはどんな重みが好ましいかを表します。</translation>
    </message>
    <message>
        <source>For three samples this model predicts {{Y}}. The right answers, the **labels**, are −1, −2 and −3. A **loss** turns the errors into one number, which training makes small.</source>
        <translation>このモデルは 3 つのサンプルに {{Y}} と予測します。正解である **ラベル** は −1、−2、−3 です。**損失** は誤差を 1 つの数値にまとめ、学習はそれを小さくします。</translation>
    </message>
    <message>
        <source>The squares of the three errors add up to {{loss}}. The loss is made of ordinary nodes, and the labels are one more input.</source>
        <translation>3 つの誤差の二乗の合計は {{loss}} です。損失は普通のノードでできていて、ラベルはもう 1 つの入力です。</translation>
    </message>
    <message>
        <source>Press **Add loss…** again. On its last tab, turn on the sample weights.</source>
        <translation>もう一度 **損失を追加…** を押し、最後のタブでサンプルの重みをオンにしてください。</translation>
    </message>
    <message>
        <source>If you have added it without them, undo that and add it again.</source>
        <translation>オンにせずに追加した場合は、元に戻してから追加し直してください。</translation>
    </message>
    <message>
        <source>The loss is now {{loss}}. With the weights {{weight}}, an error on the last sample costs the most.</source>
        <translation>損失は {{loss}} になりました。重みが {{weight}} なので、最後のサンプルの誤差が最も高くつきます。</translation>
    </message>
    <message>
        <source>The loss rose from {{before:loss}} to {{loss}}: by β = {{l2:W}} times the squares of W = {{W}}.</source>
        <translation>損失は {{before:loss}} から {{loss}} に増えました。増分は β = {{l2:W}} と W = {{W}} の二乗和の積です。</translation>
    </message>
    <message>
        <source>The loss rose from {{before:loss}} to {{loss}}, with α = {{l1:W}}. A linear model with L2 is called ridge, with L1 lasso, and with both elastic net.</source>
        <translation>α = {{l1:W}} で、損失は {{before:loss}} から {{loss}} に増えました。線形モデルに L2 を加えたものをリッジ、L1 をラッソ、両方をエラスティックネットと呼びます。</translation>
    </message>
    <message>
        <source>Values flow down, and gradients flow up.</source>
        <translation>値は下へ、勾配は上へ流れます。</translation>
    </message>
    <message>
        <source>Values flow down the graph, and gradients flow up. Each node multiplies the gradient by its own slope. Training then moves each weight against its gradient.</source>
        <translation>値はグラフを下り、勾配は上ります。各ノードは勾配に自分の傾きを掛けます。そして学習は、各重みを勾配と逆の向きに動かします。</translation>
    </message>
    <message>
        <source>This model computes y = x·w and loss = (y − label)². With x = {{x}}, w = {{w}} and label = {{label}}, the loss is {{loss}}. A value&apos;s **gradient** says how fast the loss grows with it.</source>
        <translation>このモデルは y = x·w と loss = (y − label)² を計算します。x = {{x}}、w = {{w}}、label = {{label}} のとき、損失は {{loss}} です。値の **勾配** は、その値とともに損失がどれだけ速く増えるかを表します。</translation>
    </message>
    <message>
        <source>In the Run panel, change **No overlay** to **Backpropagation**.</source>
        <translation>実行パネルで **オーバーレイなし** を **誤差逆伝播** に変えてください。</translation>
    </message>
    <message>
        <source>Each edge shows its value going down ↓ and its gradient going up ↑. The gradients start at the bottom with 1, since the loss grows as fast as itself.</source>
        <translation>各エッジに、下る値 ↓ と上る勾配 ↑ が表示されます。損失は自分自身と同じ速さで増えるので、勾配は一番下の 1 から始まります。</translation>
    </message>
    <message>
        <source>Each node takes the gradient that arrives from below, multiplies it by its own slope, and hands it up. That is the **chain rule**, and each card shows it.</source>
        <translation>各ノードは下から来た勾配に自分の傾きを掛けて、上へ渡します。これが **連鎖律** で、各カードに表示されています。</translation>
    </message>
    <message>
        <source>Click the Pow node, which squares the error.</source>
        <translation>誤差を二乗する Pow ノードをクリックしてください。</translation>
    </message>
    <message>
        <source>The slope of a square is twice its input, and the error is {{error}}. So Pow hands up {{gradient:error}}. Sub has the slope 1 for y, and passes that on.</source>
        <translation>二乗の傾きは入力の 2 倍で、誤差は {{error}} です。よって Pow は {{gradient:error}} を上へ渡します。Sub の y に対する傾きは 1 なので、そのまま渡します。</translation>
    </message>
    <message>
        <source>A product has two inputs, and so two slopes. The slope for one factor is the other factor.</source>
        <translation>積には入力が 2 つあるので、傾きも 2 つあります。一方の因数に対する傾きは、もう一方の因数です。</translation>
    </message>
    <message>
        <source>Click the Mul node.</source>
        <translation>Mul ノードをクリックしてください。</translation>
    </message>
    <message>
        <source>The gradient {{gradient:y}} arrives, and x is {{x}}. So the gradient of w is {{gradient:w}}.</source>
        <translation>勾配 {{gradient:y}} が届き、x は {{x}} です。よって w の勾配は {{gradient:w}} です。</translation>
    </message>
    <message>
        <source>Training takes a small step against the gradient. With a learning rate of 0.05, the new w is 2 − 0.05 × 24 = 0.8.</source>
        <translation>学習は勾配と逆の向きに小さく進みます。学習率が 0.05 なら、新しい w は 2 − 0.05 × 24 = 0.8 です。</translation>
    </message>
    <message>
        <source>The loss fell from {{before:loss}} to {{loss}}, and the gradient of w to {{gradient:w}}. Training repeats this step.</source>
        <translation>損失は {{before:loss}} から {{loss}} に、w の勾配は {{gradient:w}} に下がりました。学習はこれを繰り返します。</translation>
    </message>
    <message>
        <source>The backward pass is only arithmetic, so it can be a part of the model too.</source>
        <translation>逆伝播はただの計算なので、モデルの一部にもできます。</translation>
    </message>
    <message>
        <source>Choose **Train ▸ Add gradients…**, and accept.</source>
        <translation>**学習 ▸ 勾配を追加…** を選んで、確定してください。</translation>
    </message>
    <message>
        <source>The violet nodes compute the new output w_grad = {{w_grad}}. Any runtime can run them.</source>
        <translation>紫のノードが新しい出力 w_grad = {{w_grad}} を計算します。どのランタイムでも実行できます。</translation>
    </message>
    <message>
        <source>A classifier, overfitting and validation</source>
        <translation>分類器、過学習、検証</translation>
    </message>
    <message>
        <source>Learning the rule, or learning by heart.</source>
        <translation>規則を学ぶか、丸暗記するか。</translation>
    </message>
    <message>
        <source>A large network can learn its training data by heart. Only held-out data shows that. A penalty, more data or an earlier stop helps. **Learn ▸ Playground** lets you try more.</source>
        <translation>大きなネットワークは学習データを丸暗記できます。それは取り分けておいたデータでしか分かりません。ペナルティ、データの追加、早めの停止が有効です。**レッスン ▸ プレイグラウンド** でさらに試せます。</translation>
    </message>
    <message>
        <source>A **classifier** tells blue points from orange ones. It trains on the solid points. The hollow ones are held out for **validation**: they show how it does on new points.</source>
        <translation>**分類器** は青い点とオレンジの点を見分けます。学習には塗りつぶされた点を使います。白抜きの点は **検証** 用に取り分けてあり、新しい点での成績を示します。</translation>
    </message>
    <message>
        <source>In the Playground, press **Train**, and wait until it stops.</source>
        <translation>プレイグラウンドで **学習** を押し、止まるまで待ってください。</translation>
    </message>
    <message>
        <source>One layer can only draw a straight line. It is right on {{training:accuracy}} of the training points, and on {{validation:accuracy}} of the hollow ones.</source>
        <translation>1 つの層では直線しか引けません。学習用の点の {{training:accuracy}}、白抜きの点の {{validation:accuracy}} で正解です。</translation>
    </message>
    <message>
        <source>A **hidden layer** draws a line with each of its neurons. The next layer combines those into curves.</source>
        <translation>**隠れ層** は、ニューロンごとに 1 本の線を引きます。次の層がそれらを組み合わせて曲線にします。</translation>
    </message>
    <message>
        <source>Press **+** beside Layers twice.</source>
        <translation>「層」の隣の **+** を 2 回押してください。</translation>
    </message>
    <message>
        <source>The cards show what each neuron answers, all over the plane. The weights are new and random.</source>
        <translation>カードには、平面全体での各ニューロンの反応が表示されます。重みは新しいランダムな値です。</translation>
    </message>
    <message>
        <source>This network has more weights than there are training points.</source>
        <translation>このネットワークの重みは、学習用の点より多くあります。</translation>
    </message>
    <message>
        <source>Press **Train**, and watch the two curves.</source>
        <translation>**学習** を押し、2 本の曲線を見てください。</translation>
    </message>
    <message>
        <source>It is right on {{training:accuracy}} of the training points, but only on {{validation:accuracy}} of the hollow ones. It has bent its boundary around the noise. That is **overfitting**.</source>
        <translation>学習用の点では {{training:accuracy}} 正解ですが、白抜きの点では {{validation:accuracy}} だけです。境界をノイズに合わせて曲げてしまいました。これが **過学習** です。</translation>
    </message>
    <message>
        <source>Sharp bends need large weights. A **penalty** on their size makes the bends costly.</source>
        <translation>急な曲がりには大きな重みが必要です。その大きさに **ペナルティ** を課すと、曲がりが高くつきます。</translation>
    </message>
    <message>
        <source>Set Penalty to **L2**, and leave its coefficient at 0.01.</source>
        <translation>「ペナルティ」を **L2** にし、係数は 0.01 のままにしてください。</translation>
    </message>
    <message>
        <source>The loss now has a term for each matrix.</source>
        <translation>損失に、行列ごとの項が加わりました。</translation>
    </message>
    <message>
        <source>The points and the layers are the same as before.</source>
        <translation>点と層は先ほどと同じです。</translation>
    </message>
    <message>
        <source>Press **Train**.</source>
        <translation>**学習** を押してください。</translation>
    </message>
    <message>
        <source>The boundary is smoother. It is right on {{training:accuracy}} of the training points, and on {{validation:accuracy}} of the hollow ones. Only the second number counts.</source>
        <translation>境界がなめらかになりました。学習用の点の {{training:accuracy}}、白抜きの点の {{validation:accuracy}} で正解です。大事なのは 2 つ目の数値だけです。</translation>
    </message>
    <message>
        <source>L2 shrinks every weight by the same share. L1 takes the same amount from each, so the weak ones become 0.</source>
        <translation>L2 はどの重みも同じ割合で縮めます。L1 はどれからも同じ量を引くので、弱い重みは 0 になります。</translation>
    </message>
    <message>
        <source>The loss is 0, apart from rounding, since W = {{W}} is right already.</source>
        <translation>W = {{W}} はすでに正しいので、損失は丸め誤差を除いて 0 です。</translation>
    </message>
    <message>
        <source>Undo the penalty with Ctrl+Z, and add it again.</source>
        <translation>Ctrl+Z でペナルティを元に戻し、追加し直してください。</translation>
    </message>
    <message>
        <source>W went from {{before:W}} to {{W}}. All have shrunk by about the same share, and none is 0.</source>
        <translation>W は {{before:W}} から {{W}} になりました。どれもほぼ同じ割合で縮み、0 になったものはありません。</translation>
    </message>
    <message>
        <source>The loss should have no L2 term.</source>
        <translation>損失に L2 の項があってはいけません。</translation>
    </message>
    <message>
        <source>The earlier run will stay in the plot, as a gray curve.</source>
        <translation>前回の学習は、灰色の曲線としてグラフに残ります。</translation>
    </message>
    <message>
        <source>W went from {{before:W}} to {{W}}. The strong cause has lost little, and the weak ones are all but gone.</source>
        <translation>W は {{before:W}} から {{W}} になりました。強い要因はほとんど減らず、弱い要因はほぼ消えました。</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>アテンション</translation>
    </message>
    <message>
        <source>How a word looks at other words.</source>
        <translation>単語がほかの単語を見るしくみ。</translation>
    </message>
    <message>
        <source>Queries are matched with keys, Softmax makes weights of the matches, and the weights mix the values. A transformer does this with many heads in each of its layers.</source>
        <translation>クエリをキーと照合し、Softmax が一致度を重みに変え、その重みでバリューを混ぜます。Transformer は各層で、多くのヘッドでこれを行います。</translation>
    </message>
    <message>
        <source>The text is “the cat slept until it”. To know what “it” means, that word must look at the others. **Attention** gives each word a **query**, which says what it seeks, and a **key**, which says what it offers.</source>
        <translation>テキストは「the cat slept until it」です。「it」の意味を知るには、この単語がほかの単語を見る必要があります。**アテンション** は各単語に、何を探しているかを表す **クエリ** と、何を提供できるかを表す **キー** を与えます。</translation>
    </message>
    <message>
        <source>Click the edge of the queries.</source>
        <translation>クエリのエッジをクリックしてください。</translation>
    </message>
    <message>
        <source>The queries of the five words are {{queries}}, and their keys {{keys}}. Here only a pronoun seeks something, and only an animal offers it.</source>
        <translation>5 つの単語のクエリは {{queries}}、キーは {{keys}} です。ここでは代名詞だけが何かを探し、動物だけがそれを提供します。</translation>
    </message>
    <message>
        <source>Each query is multiplied by each key. **Softmax** turns each word&apos;s matches into weights that add up to 1.</source>
        <translation>各クエリに各キーを掛けます。**Softmax** は各単語の一致度を、合計が 1 の重みに変えます。</translation>
    </message>
    <message>
        <source>Right-click Softmax, and choose **Where did this number come from?**</source>
        <translation>Softmax を右クリックし、**この数値はどこから？** を選んでください。</translation>
    </message>
    <message>
        <source>The picture has a row for each word. The last row, of “it”, has the matches {{matches[0, 4]}}, and so the weights {{weights[0, 4]}}. Most go to “cat”.</source>
        <translation>画像は単語ごとに 1 行です。最後の「it」の行の一致度は {{matches[0, 4]}} なので、重みは {{weights[0, 4]}} です。大部分が「cat」に向かいます。</translation>
    </message>
    <message>
        <source>Each word also has a **value**, which it passes on. Here that is a score for cat and one for dog. A word gets all values, mixed by its weights.</source>
        <translation>各単語には、ほかへ渡す **バリュー** もあります。ここでは cat のスコアと dog のスコアです。単語は、すべてのバリューを自分の重みで混ぜて受け取ります。</translation>
    </message>
    <message>
        <source>Click the MatMul below Softmax.</source>
        <translation>Softmax の下の MatMul をクリックしてください。</translation>
    </message>
    <message>
        <source>For “it”, the mix is {{mixed[0, 4]}}. So the model answers {{answer:label}}, with {{answer:probability}}.</source>
        <translation>「it」の混合結果は {{mixed[0, 4]}} です。そこでモデルは {{answer:probability}} で {{answer:label}} と答えます。</translation>
    </message>
    <message>
        <source>The matrices Wq, Wk and Wv make the queries, keys and values. In a real model they are trained.</source>
        <translation>行列 Wq、Wk、Wv がクエリ、キー、バリューを作ります。実際のモデルでは学習で決まります。</translation>
    </message>
    <message>
        <source>Double-click the row of Wq, and change the 4 to 0. Then close its window.</source>
        <translation>Wq の行をダブルクリックし、4 を 0 に変えてください。その後、そのウィンドウを閉じます。</translation>
    </message>
    <message>
        <source>Now “it” seeks nothing, so its weights are {{weights[0, 4]}}. The answer cat has fallen to {{answer:0}}.</source>
        <translation>「it」は何も探さなくなったので、重みは {{weights[0, 4]}} です。答え cat は {{answer:0}} に下がりました。</translation>
    </message>
    <message>
        <source>Why this answer?</source>
        <translation>なぜこの答え？</translation>
    </message>
    <message>
        <source>Heat maps, and what if.</source>
        <translation>ヒートマップと「もしも」。</translation>
    </message>
    <message>
        <source>A heat map shows what speaks for one class. Painting over the input and switching off a channel test whether that is so. Both work on your own models.</source>
        <translation>ヒートマップは、あるクラスの根拠を示します。入力を塗りつぶしたりチャネルをオフにしたりすると、それを確かめられます。どちらも自分のモデルで使えます。</translation>
    </message>
    <message>
        <source>This small network has learned to tell boxes, crosses and plus signs apart. This picture has a cross and a plus, and it answers {{answer:label}}, with {{answer:probability}}.</source>
        <translation>この小さなネットワークは、四角、バツ、プラスの見分け方を学習しています。この画像にはバツとプラスがあり、{{answer:probability}} で {{answer:label}} と答えます。</translation>
    </message>
    <message>
        <source>In the Run panel, click the bar of **cross**.</source>
        <translation>実行パネルで **cross** のバーをクリックしてください。</translation>
    </message>
    <message>
        <source>The heat map shows which places raise the score of cross. The method, **Grad-CAM**, weighs the last convolution&apos;s channels by their gradients.</source>
        <translation>ヒートマップは、cross のスコアを上げる場所を示します。この手法 **Grad-CAM** は、最後の畳み込みのチャネルを勾配で重み付けします。</translation>
    </message>
    <message>
        <source>An explanation is always of one class.</source>
        <translation>説明は常に 1 つのクラスについてのものです。</translation>
    </message>
    <message>
        <source>Click the bar of **plus**.</source>
        <translation>**plus** のバーをクリックしてください。</translation>
    </message>
    <message>
        <source>The picture is the same, but the heat has moved to the other shape.</source>
        <translation>画像は同じですが、熱はもう一方の図形に移りました。</translation>
    </message>
    <message>
        <source>A heat map is only a claim. You can test it by hiding what it points at.</source>
        <translation>ヒートマップは主張にすぎません。指している部分を隠せば確かめられます。</translation>
    </message>
    <message>
        <source>Drag the mouse over the cross in the picture, until it is covered.</source>
        <translation>画像のバツの上を、隠れるまでマウスでドラッグしてください。</translation>
    </message>
    <message>
        <source>The probability of cross went from {{answer:1}} to {{what_if:1}}. Paint on, and watch the bars.</source>
        <translation>cross の確率は {{answer:1}} から {{what_if:1}} になりました。さらに塗って、バーを見てみましょう。</translation>
    </message>
    <message>
        <source>You can hide a part of the model too. Each channel of the last Relu looks for one pattern. The model itself stays as it is.</source>
        <translation>モデルの一部を隠すこともできます。最後の Relu の各チャネルは 1 つのパターンを探します。モデル自体は変わりません。</translation>
    </message>
    <message>
        <source>Close **What if**, to take the paint away. Right-click that Relu, and choose **What if it were off?** Then, under What if, step from All of it to **Channel 2**.</source>
        <translation>**もしも** を閉じて塗りを消します。その Relu を右クリックして **オフにしたら？** を選び、「もしも」の欄で「すべて」から **チャネル 2** へ進めてください。</translation>
    </message>
    <message>
        <source>Without it, the answer is {{what_if:label}}, with {{what_if:probability}}. Step through the other channels to find those that matter.</source>
        <translation>これがないと、答えは {{what_if:probability}} で {{what_if:label}} です。ほかのチャネルも順に試して、重要なものを探しましょう。</translation>
    </message>
    <message>
        <source>Fine-tuning</source>
        <translation>ファインチューニング</translation>
    </message>
    <message>
        <source>Teach a trained model new classes.</source>
        <translation>学習済みモデルに新しいクラスを教えます。</translation>
    </message>
    <message>
        <source>Fine-tuning keeps what a model has learned, and trains a new head on a little data. For your own models, **Fine-tune…** does these steps in one dialog.</source>
        <translation>ファインチューニングは、モデルが学んだことを保ったまま、少量のデータで新しいヘッドを学習します。自分のモデルでは、**ファインチューニング…** がこの手順を 1 つのダイアログで行います。</translation>
    </message>
    <message>
        <source>This network knows boxes, crosses and plus signs. The new data has 50 pictures of arrows and ladders.</source>
        <translation>このネットワークは四角、バツ、プラスを知っています。新しいデータは、矢印とはしごの画像 50 枚です。</translation>
    </message>
    <message>
        <source>In the Run panel, press **›** to see the next picture.</source>
        <translation>実行パネルで **›** を押して、次の画像を見てください。</translation>
    </message>
    <message>
        <source>For this arrow it answers {{answer:label}}, with {{answer:probability}}. A classifier can only answer with the classes that it has.</source>
        <translation>この矢印には {{answer:probability}} で {{answer:label}} と答えます。分類器は、持っているクラスでしか答えられません。</translation>
    </message>
    <message>
        <source>Its convolutions find strokes and corners, which serve any shape. Only the last layer, the **head**, is tied to the old classes.</source>
        <translation>畳み込みは線や角を見つけるので、どんな図形にも役立ちます。古いクラスに結び付いているのは、最後の層である **ヘッド** だけです。</translation>
    </message>
    <message>
        <source>Choose **Train ▸ Replace the head…**, enter 2 classes, and accept.</source>
        <translation>**学習 ▸ ヘッドを置き換え…** を選び、クラス数に 2 を入力して確定してください。</translation>
    </message>
    <message>
        <source>The new head is random. A green dot marks its weights as trainable. All others are **frozen**, and keep what they have learned.</source>
        <translation>新しいヘッドはランダムです。緑の点は、その重みが学習対象であることを示します。ほかはすべて **凍結** され、学んだことを保ちます。</translation>
    </message>
    <message>
        <source>Training needs a loss. For classes that is the **cross-entropy**, which is small when the right class gets a high probability.</source>
        <translation>学習には損失が必要です。クラス分類では **交差エントロピー** を使います。正しいクラスの確率が高いほど小さくなります。</translation>
    </message>
    <message>
        <source>Press **Add loss…**, and accept the cross-entropy.</source>
        <translation>**損失を追加…** を押し、交差エントロピーのまま確定してください。</translation>
    </message>
    <message>
        <source>The labels come from the names of the pictures&apos; folders.</source>
        <translation>ラベルは、画像のフォルダー名から取られます。</translation>
    </message>
    <message>
        <source>Only the head&apos;s few weights are trained, so a few pictures are enough.</source>
        <translation>学習するのはヘッドのわずかな重みだけなので、画像は少しで足ります。</translation>
    </message>
    <message>
        <source>It is right on {{training:accuracy}} of the pictures that it trained on. The convolutions have not changed at all.</source>
        <translation>学習に使った画像の {{training:accuracy}} で正解です。畳み込みはまったく変わっていません。</translation>
    </message>
    <message>
        <source>Quantization</source>
        <translation>量子化</translation>
    </message>
    <message>
        <source>Numbers in 8 bits, and what they lose.</source>
        <translation>8 ビットの数値と、失われるもの。</translation>
    </message>
    <message>
        <source>Quantization makes a model four times smaller, and often faster. Too large a scale rounds coarsely, and too small a one clips. So it is calibrated on real data.</source>
        <translation>量子化でモデルは 4 分の 1 になり、多くの場合速くもなります。スケールが大きすぎると丸めが粗くなり、小さすぎるとクリップされます。そのため実際のデータでキャリブレーションします。</translation>
    </message>
    <message>
        <source>A float takes 32 bits. **Quantization** stores it in 8, as a whole number from −128 to 127: x divided by a **scale**, and rounded. Here x is {{x}}, and the scale {{scale}}.</source>
        <translation>浮動小数点数は 32 ビットです。**量子化** は x を **スケール** で割って丸め、−128 から 127 の整数として 8 ビットで保存します。ここでは x は {{x}}、スケールは {{scale}} です。</translation>
    </message>
    <message>
        <source>Click the output levels.</source>
        <translation>出力 levels をクリックしてください。</translation>
    </message>
    <message>
        <source>The levels are {{levels}}. Times the scale, they give {{restored}}. The largest error is {{error}}.</source>
        <translation>レベルは {{levels}} です。スケールを掛けると {{restored}} になります。最大の誤差は {{error}} です。</translation>
    </message>
    <message>
        <source>The scale is the distance between two levels, so rounding is off by at most half of it. A smaller scale should be better.</source>
        <translation>スケールは隣り合うレベルの間隔なので、丸めのずれは最大でその半分です。スケールが小さいほどよいはずです。</translation>
    </message>
    <message>
        <source>Double-click a row of scale, and make it 0.01. Then close its window.</source>
        <translation>scale の行をダブルクリックして 0.01 にしてください。その後、そのウィンドウを閉じます。</translation>
    </message>
    <message>
        <source>The result is {{restored}}. The small numbers are exact now, but the largest error went from {{before:error}} to {{error}}.</source>
        <translation>結果は {{restored}} です。小さな数値は正確になりましたが、最大の誤差は {{before:error}} から {{error}} になりました。</translation>
    </message>
    <message>
        <source>Something has gone wrong with the largest number.</source>
        <translation>最大の数値で何かがおかしくなりました。</translation>
    </message>
    <message>
        <source>Right-click the output levels, and choose **Where did this number come from?**</source>
        <translation>出力 levels を右クリックし、**この数値はどこから？** を選んでください。</translation>
    </message>
    <message>
        <source>The levels are {{levels}}. The last one would have to be larger than int8 allows, so it was **clipped**.</source>
        <translation>レベルは {{levels}} です。最後の値は int8 の上限を超えてしまうため、**クリップ** されました。</translation>
    </message>
    <message>
        <source>The best scale is the smallest that clips nothing: the largest number divided by 127. Finding it from real inputs is called **calibration**.</source>
        <translation>最良のスケールは、何もクリップしない最小のもの、つまり最大の数値を 127 で割った値です。これを実際の入力から求めることを **キャリブレーション** といいます。</translation>
    </message>
    <message>
        <source>Make the scale 0.02, which is about 2.5 / 127.</source>
        <translation>スケールを 0.02 (約 2.5 / 127) にしてください。</translation>
    </message>
    <message>
        <source>The largest error fell from {{before:error}} to {{error}}. One large number makes the steps coarse for all the others in its tensor.</source>
        <translation>最大の誤差は {{before:error}} から {{error}} に下がりました。大きな数値が 1 つあると、同じテンソルのほかの数値の刻みも粗くなります。</translation>
    </message>
    <message>
        <source>You have built a node, wired its inputs and given it an output. ONNX never converts types by itself, and attributes change the result&apos;s shape.</source>
        <translation>ノードを作り、入力をつなぎ、出力を与えました。ONNX が型を自動で変換することはなく、属性は結果の形状を変えます。</translation>
    </message>
    <message>
        <source>Rest the pointer on W, and a dot appears under it. Drag from there onto the node&apos;s input W.</source>
        <translation>W にポインターを置くと、下に点が現れます。そこからノードの入力 W へドラッグしてください。</translation>
    </message>
    <message>
        <source>The dot appears when the pointer rests on a card.</source>
        <translation>点は、カードにポインターを置くと現れます。</translation>
    </message>
    <message>
        <source>The shape is {{shape:0}}, since (3 − 1) × stride 1 + kernel 3 = 5. The middle is {{0[0, 0, 2, 2]}}: all nine stamps cover it.</source>
        <translation>(3 − 1) × ストライド 1 + カーネル 3 = 5 なので、形状は {{shape:0}} です。中央は {{0[0, 0, 2, 2]}} で、9 つのスタンプすべてが重なっています。</translation>
    </message>
    <message>
        <source>The second channel is now the first plus {{B[1]}}.</source>
        <translation>2 つ目のチャネルは、1 つ目に {{B[1]}} を足したものになりました。</translation>
    </message>
    <message>
        <source>A reduction combines the elements along its axes, and keepdims says whether those axes stay. With noop_with_empty_axes, only the combining is skipped.</source>
        <translation>リダクションは軸に沿って要素をまとめ、keepdims はその軸を残すかどうかを決めます。noop_with_empty_axes で省かれるのは、まとめる処理だけです。</translation>
    </message>
    <message>
        <source>A **reduction** combines the elements along some axes. Here x is {{x}}, and ReduceSum adds along axis {{axes}}, so within each row.</source>
        <translation>**リダクション** は、いくつかの軸に沿って要素をまとめます。ここでは x は {{x}} で、ReduceSum は軸 {{axes}} に沿って、つまり各行の中で足します。</translation>
    </message>
    <message>
        <source>It is {{sums}}, of the shape {{shape:sums}}. The reduced axis is still there, with size 1.</source>
        <translation>結果は {{sums}}、形状は {{shape:sums}} です。縮約した軸はサイズ 1 で残っています。</translation>
    </message>
    <message>
        <source>Now the columns are added up: {{sums}}.</source>
        <translation>今度は列が足し合わされます: {{sums}}。</translation>
    </message>
    <message>
        <source>ReduceSumSquare has no axes here. That means **all** axes, so it gives {{before:squares}}. The attribute **noop_with_empty_axes** makes it mean none. Do you expect x back?</source>
        <translation>ここの ReduceSumSquare には軸がありません。これは **すべて** の軸という意味なので、{{before:squares}} になります。属性 **noop_with_empty_axes** を使うと「軸なし」の意味になります。x がそのまま返ると思いますか？</translation>
    </message>
    <message>
        <source>Click ReduceSumSquare, choose **Edit ▸ Change the operator…**, and make it ReduceL1.</source>
        <translation>ReduceSumSquare をクリックし、**編集 ▸ 演算子を変更…** で ReduceL1 にしてください。</translation>
    </message>
    <message>
        <source>ONNX&apos;s Conv wants the channels first. Data with the channels last runs without an error and gives nonsense, unless a Transpose moves the elements.</source>
        <translation>ONNX の Conv はチャネルが先にあることを前提とします。チャネルが最後のデータは、Transpose で要素を並べ替えない限り、エラーなく実行されて無意味な結果になります。</translation>
    </message>
    <message>
        <source>grey is the red plane: {{grey}}.</source>
        <translation>grey は赤のプレーンです: {{grey}}。</translation>
    </message>
    <message>
        <source>The same numbers are now read pixel by pixel, so red is every third: {{grey}}.</source>
        <translation>同じ数値がピクセルごとに読まれるようになったので、赤は 3 つおきです: {{grey}}。</translation>
    </message>
    <message>
        <source>A spectrum is two real tensors. To fix a NaN, find the first one. Functions are small graphs that are used like operators.</source>
        <translation>スペクトルは 2 つの実数テンソルです。NaN を直すには、最初の NaN を見つけます。関数は、演算子のように使える小さなグラフです。</translation>
    </message>
    <message>
        <source>Click the lit edge, which carries the real part, re.</source>
        <translation>実部 re を運ぶ、光っているエッジをクリックしてください。</translation>
    </message>
    <message>
        <source>re is {{re}}, and im is {{im}}. ONNX&apos;s own DFT operator gives the same two parts, on a last axis of size 2.</source>
        <translation>re は {{re}}、im は {{im}} です。ONNX の DFT 演算子も同じ 2 つの部分を、サイズ 2 の最後の軸に出力します。</translation>
    </message>
    <message>
        <source>The signal is back, and the pin tells of the change. The second phase is {{phase[0, 1]}}, where Atan gave {{naive_phase[0, 1]}}.</source>
        <translation>信号が元に戻り、ピン留めした値に変化が表示されています。2 つ目の位相は {{phase[0, 1]}} で、Atan では {{naive_phase[0, 1]}} でした。</translation>
    </message>
    <message>
        <source>Loop and If hold graphs of their own. A body runs many times, and of two branches only one is computed.</source>
        <translation>Loop と If は自分のグラフを持ちます。本体は何度も実行され、2 つの分岐は片方だけが計算されます。</translation>
    </message>
    <message>
        <source>It was computed in each turn: {{doubled}}. The Loop gives out the last.</source>
        <translation>各回で計算されました: {{doubled}}。Loop は最後のものを出力します。</translation>
    </message>
    <message>
        <source>The largest element is {{largest}} at present.</source>
        <translation>現在、最大の要素は {{largest}} です。</translation>
    </message>
    <message>
        <source>The Loop gives {{grown}}, so the other branch is taken, and y is {{y}}.</source>
        <translation>Loop は {{grown}} を出すので、もう一方の分岐が選ばれ、y は {{y}} です。</translation>
    </message>
</context>
</TS>
