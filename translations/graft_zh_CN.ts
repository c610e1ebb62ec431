<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Tr</name>
    <message>
        <source>The file is damaged.</source>
        <translation>它已损坏。</translation>
    </message>
    <message>
        <source>The .npz archive could not be created.</source>
        <translation>无法生成 .npz 归档。</translation>
    </message>
    <message>
        <source>A helper program sent an invalid message. It may belong to another version of Graft.</source>
        <translation>辅助程序发来了无法理解的消息；它可能属于另一个版本。</translation>
    </message>
    <message>
        <source>Graphviz could not lay out a part of the graph.</source>
        <translation>Graphviz 无法对图的某一部分进行布局。</translation>
    </message>
    <message>
        <source>Its axis is not a constant.</source>
        <translation>它的轴是计算得出的。</translation>
    </message>
    <message>
        <source>Its input has no such axis.</source>
        <translation>它的输入没有该轴。</translation>
    </message>
    <message>
        <source>The model has no outputs. Name a value with the option &apos;output&apos;.</source>
        <translation>模型没有输出。请用选项 &apos;output&apos; 指定一个值。</translation>
    </message>
    <message>
        <source>There is no output %1. The outputs, numbered from 0, are %2.</source>
        <translation>没有输出 %1。从 0 数起，各输出为 %2。</translation>
    </message>
    <message>
        <source>The model has several outputs: %1. Choose one with the option &apos;output&apos;.</source>
        <translation>模型有多个输出：%1。请用选项 &apos;output&apos; 选择一个。</translation>
    </message>
    <message>
        <source>%1 is not a usable library of custom operators: %2</source>
        <translation>%1 不是它可用的自定义算子库：%2</translation>
    </message>
    <message>
        <source>The ONNX library cannot parse the model.</source>
        <translation>ONNX 库无法解析该模型。</translation>
    </message>
    <message>
        <source>The helper program was restarted, so the training cannot continue.</source>
        <translation>辅助程序已重启，训练进度已丢失。</translation>
    </message>
    <message>
        <source>The model has no loss &apos;%1&apos;. Add one first.</source>
        <translation>模型没有损失 &apos;%1&apos;。请先添加。</translation>
    </message>
    <message>
        <source>Line %1 contains a zero byte, so the file is either not text, or UTF-16 without a byte-order mark. %2</source>
        <translation>第 %1 行含有零字节，因此该文件不是文本，或是没有字节顺序标记的 UTF-16。%2</translation>
    </message>
    <message>
        <source>Line %1 is not valid %2, so the file probably has a different encoding. %3</source>
        <translation>第 %1 行不是有效的 %2，文件可能使用了其他编码。%3</translation>
    </message>
    <message>
        <source>Cannot read %1. %2</source>
        <translation>无法读取 %1。%2</translation>
    </message>
    <message>
        <source>The model has no output with scores or numbers to evaluate.</source>
        <translation>模型没有可供评估的分数或数值输出。</translation>
    </message>
    <message>
        <source>The teacher has no output.</source>
        <translation>教师模型没有输出。</translation>
    </message>
    <message>
        <source>The teacher&apos;s output &apos;%1&apos; is %2, and &apos;%3&apos; is %4.</source>
        <translation>教师模型的输出“%1”是 %2，而“%3”是 %4。</translation>
    </message>
    <message>
        <source>The labels in &apos;%1&apos; would not fit flipped or cropped pictures.</source>
        <translation>&apos;%1&apos; 中的标签与翻转或裁剪后的图片不匹配。</translation>
    </message>
    <message>
        <source>Flips and crops need a model with exactly one input for pictures.</source>
        <translation>翻转和裁剪需要恰好有一个图片输入的模型。</translation>
    </message>
    <message>
        <source>This ONNX Runtime has no provider &apos;%1&apos;, only %2.</source>
        <translation>此 ONNX Runtime 没有提供程序“%1”，只有 %2。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; gives no float value that could be switched off.</source>
        <translation>“%1”没有可以关闭的浮点值。</translation>
    </message>
    <message>
        <source>The model has no float output.</source>
        <translation>模型没有浮点输出。</translation>
    </message>
    <message>
        <source>No output has a float score for each class.</source>
        <translation>没有哪个输出为每个类别给出浮点分数。</translation>
    </message>
</context>
<context>
    <name>graft::ActivityBar</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>graft::AnswerView</name>
    <message>
        <source>The picture as the model sees it</source>
        <translation>模型看到的图片</translation>
    </message>
    <message>
        <source>The model&apos;s picture</source>
        <translation>模型输出的图片</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>At 0, the most likely token is always taken. The higher it is, the more varied the text.</source>
        <translation>为 0 时总是选取最可能的词元。数值越高，文本越多样。</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1：</translation>
    </message>
    <message>
        <source>The outputs are features, with no classes, pictures or sound. Click Numbers to see them.</source>
        <translation>输出是特征，不含类别、图片或声音。单击“数值”即可查看。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Click one to see why.</source>
        <translation>点击一项即可查看原因。</translation>
    </message>
    <message>
        <source>Click one to see why, or paint over the picture.</source>
        <translation>单击其中一个查看原因，或在图片上涂抹。</translation>
    </message>
</context>
<context>
    <name>graft::AttributionView</name>
    <message>
        <source>Explanation</source>
        <translation>解释</translation>
    </message>
</context>
<context>
    <name>graft::BenchmarkPanel</name>
    <message>
        <source>Measure</source>
        <translation>测量</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Before and now</source>
        <translation>之前与现在</translation>
    </message>
    <message>
        <source>Color the graph by time</source>
        <translation>按耗时为图着色</translation>
    </message>
    <message>
        <source>The slowest nodes</source>
        <translation>最慢的节点</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>现在</translation>
    </message>
    <message>
        <source>Inputs…</source>
        <translation>输入…</translation>
    </message>
    <message>
        <source>Threads:</source>
        <translation>线程数：</translation>
    </message>
    <message>
        <source>Runs:</source>
        <translation>运行次数：</translation>
    </message>
    <message>
        <source>Before:</source>
        <translation>之前：</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>As opened</source>
        <translation>打开时</translation>
    </message>
    <message>
        <source>Press Measure to see what the edits have gained.</source>
        <translation>按“测量”查看这些编辑带来的收益。</translation>
    </message>
    <message>
        <source>Press Measure to time the model as it is deployed, with the runtime&apos;s optimizer on.</source>
        <translation>按“测量”，在开启运行时优化器的情况下按部署时的方式为模型计时。</translation>
    </message>
    <message>
        <source>A run takes %1.</source>
        <translation>一次运行耗时 %1。</translation>
    </message>
    <message>
        <source>%1 runs after %2 to warm up, on %3.</source>
        <translation>预热 %2 次后运行 %1 次，输入为 %3。</translation>
    </message>
    <message numerus="yes">
        <source>The accuracy is that on %n sample(s).</source>
        <translation>
            <numerusform>准确率基于 %n 个样本。</numerusform>
        </translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>90 % within</source>
        <translation>90 % 不超过</translation>
    </message>
    <message>
        <source>99 % within</source>
        <translation>99 % 不超过</translation>
    </message>
    <message>
        <source>Peak memory</source>
        <translation>内存峰值</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>It runs as %1.</source>
        <translation>它作为 %1 运行。</translation>
    </message>
    <message>
        <source>Fused with %1.</source>
        <translation>已与 %1 融合。</translation>
    </message>
</context>
<context>
    <name>graft::BenchmarkRun</name>
    <message>
        <source>The accuracy was not measured. %1</source>
        <translation>未能测量准确率。%1</translation>
    </message>
    <message>
        <source>Waiting until the model&apos;s own run is over…</source>
        <translation>正在等待模型自身的运行结束…</translation>
    </message>
    <message>
        <source>Measuring the accuracy… %1 %</source>
        <translation>正在测量准确率… %1 %</translation>
    </message>
    <message>
        <source>Measuring the speed… %1 %</source>
        <translation>正在测量速度… %1 %</translation>
    </message>
</context>
<context>
    <name>graft::Canvas</name>
    <message>
        <source>Graph</source>
        <translation>图</translation>
    </message>
    <message>
        <source>This graph is empty. Drag an operator here from the palette.</source>
        <translation>此图为空。请从算子面板拖入一个算子。</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>正在打开…</translation>
    </message>
</context>
<context>
    <name>graft::CanvasInput</name>
    <message>
        <source>Double-click to fold.</source>
        <translation>双击折叠。</translation>
    </message>
    <message>
        <source>Double-click to unfold.</source>
        <translation>双击展开。</translation>
    </message>
    <message>
        <source>Click to go to the other end.</source>
        <translation>单击转到另一端。</translation>
    </message>
    <message>
        <source>Passes through QuantizeLinear and DequantizeLinear.</source>
        <translation>经过 QuantizeLinear 和 DequantizeLinear。</translation>
    </message>
    <message>
        <source>This edge also stands for other values. Unfold its ends to see them.</source>
        <translation>此边还代表其他值。展开其两端即可查看。</translation>
    </message>
</context>
<context>
    <name>graft::ChannelGrid</name>
    <message>
        <source>Channels</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>Head %1</source>
        <translation>头 %1</translation>
    </message>
    <message>
        <source>Channel %1</source>
        <translation>通道 %1</translation>
    </message>
    <message>
        <source>Click one to enlarge it.</source>
        <translation>单击可放大。</translation>
    </message>
    <message>
        <source>Click to see all.</source>
        <translation>单击查看全部。</translation>
    </message>
    <message>
        <source>The first %1 of %2.</source>
        <translation>共 %2 个，显示前 %1 个。</translation>
    </message>
    <message>
        <source>Each row attends to the columns.</source>
        <translation>每一行关注各列。</translation>
    </message>
</context>
<context>
    <name>graft::CommandPalette</name>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Type a command</source>
        <translation>输入命令</translation>
    </message>
</context>
<context>
    <name>graft::ConfusionMatrix</name>
    <message>
        <source>Confusion matrix</source>
        <translation>混淆矩阵</translation>
    </message>
    <message>
        <source>%1 taken for %2: %3</source>
        <translation>%1 被判为 %2：%3</translation>
    </message>
</context>
<context>
    <name>graft::Continuation</name>
    <message>
        <source>The text has reached the model&apos;s length.</source>
        <translation>文本已达到模型的最大长度。</translation>
    </message>
    <message>
        <source>The model has ended the text.</source>
        <translation>模型已结束文本。</translation>
    </message>
</context>
<context>
    <name>graft::CurvePlot</name>
    <message>
        <source>Epoch</source>
        <translation>轮次</translation>
    </message>
</context>
<context>
    <name>graft::DataForm</name>
    <message>
        <source>File for all inputs</source>
        <translation>所有输入共用的文件</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>文件…</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>文件夹…</translation>
    </message>
    <message>
        <source>Choose the data</source>
        <translation>选择数据</translation>
    </message>
    <message>
        <source>Tables and archives (*.csv *.tsv *.txt *.npz)</source>
        <translation>表格和归档 (*.csv *.tsv *.txt *.npz)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Header: automatic</source>
        <translation>表头：自动</translation>
    </message>
    <message>
        <source>With a header</source>
        <translation>有表头</translation>
    </message>
    <message>
        <source>Without a header</source>
        <translation>无表头</translation>
    </message>
    <message>
        <source>Separator: automatic</source>
        <translation>分隔符：自动</translation>
    </message>
    <message>
        <source>Commas</source>
        <translation>逗号</translation>
    </message>
    <message>
        <source>Semicolons</source>
        <translation>分号</translation>
    </message>
    <message>
        <source>Tabs</source>
        <translation>制表符</translation>
    </message>
    <message>
        <source>Vertical bars</source>
        <translation>竖线</translation>
    </message>
    <message>
        <source>Spaces</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Decimal mark: automatic</source>
        <translation>小数点：自动</translation>
    </message>
    <message>
        <source>Decimal point</source>
        <translation>句点作小数点</translation>
    </message>
    <message>
        <source>Decimal comma</source>
        <translation>逗号作小数点</translation>
    </message>
    <message>
        <source>Preview of the table</source>
        <translation>表格预览</translation>
    </message>
    <message>
        <source>The input that the selected columns feed</source>
        <translation>所选列送入的输入</translation>
    </message>
    <message>
        <source>Assign the selected columns to…</source>
        <translation>所选列送入…</translation>
    </message>
    <message>
        <source>No input</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Assign all columns automatically</source>
        <translation>全部自动分配</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Class names for 0, 1, 2…, if not in alphabetical order</source>
        <translation>0、1、2… 对应的类别名（不按字母顺序时填写）</translation>
    </message>
    <message>
        <source>not used</source>
        <translation>未使用</translation>
    </message>
    <message>
        <source>Encoding: Unicode</source>
        <translation>编码：Unicode</translation>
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
        <translation>西里尔文</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日文</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>简体中文</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>繁体中文</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>韩文</translation>
    </message>
    <message>
        <source>A table, a folder with a subfolder for each class, an .npz, or a test-data folder</source>
        <translation>表格、每个类别一个子文件夹的文件夹、.npz 或测试数据文件夹</translation>
    </message>
    <message>
        <source>Choose a folder of samples</source>
        <translation>选择样本文件夹</translation>
    </message>
</context>
<context>
    <name>graft::DiffDialog</name>
    <message>
        <source>Older version</source>
        <translation>旧版本</translation>
    </message>
    <message>
        <source>Newer version</source>
        <translation>新版本</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>文件…</translation>
    </message>
    <message>
        <source>From:</source>
        <translation>从：</translation>
    </message>
    <message>
        <source>To:</source>
        <translation>到：</translation>
    </message>
    <message>
        <source>Choose a model</source>
        <translation>选择模型</translation>
    </message>
    <message>
        <source>ONNX models (%1)</source>
        <translation>ONNX 模型 (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>%1, as opened</source>
        <translation>%1（打开时）</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在比较…</translation>
    </message>
    <message>
        <source>Running both models…</source>
        <translation>正在运行两个模型…</translation>
    </message>
    <message>
        <source>Output &apos;%1&apos;: %2</source>
        <translation>输出 &apos;%1&apos;：%2</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 项</translation>
    </message>
    <message>
        <source>The models have no output in common.</source>
        <translation>两者没有共同的输出。</translation>
    </message>
    <message>
        <source>Error by layer</source>
        <translation>逐层误差</translation>
    </message>
</context>
<context>
    <name>graft::DiffView</name>
    <message>
        <source>Changes on the graph</source>
        <translation>图上的更改</translation>
    </message>
    <message>
        <source>+ added</source>
        <translation>+ 新增</translation>
    </message>
    <message>
        <source>− removed</source>
        <translation>− 移除</translation>
    </message>
    <message>
        <source>~ changed</source>
        <translation>~ 更改</translation>
    </message>
</context>
<context>
    <name>graft::Docks</name>
    <message>
        <source>Outline</source>
        <translation>大纲</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>算子面板</translation>
    </message>
    <message>
        <source>Documentation</source>
        <translation>文档</translation>
    </message>
    <message>
        <source>Run/Validate</source>
        <translation>运行/验证</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Step through</source>
        <translation>单步执行</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Evaluate</source>
        <translation>评估</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Benchmark</source>
        <translation>基准测试</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Playground</source>
        <translation>试验场</translation>
    </message>
</context>
<context>
    <name>graft::Document</name>
    <message>
        <source>Opening…</source>
        <translation>正在打开…</translation>
    </message>
    <message>
        <source>%1 has changed since the edits were made, and they were replayed on it as it is now.</source>
        <translation>%1 在这些编辑之后发生了变化，编辑已在其当前版本上重放。</translation>
    </message>
    <message>
        <source>The edits were replayed up to the one that failed.</source>
        <translation>编辑已重放至失败的那一步之前。</translation>
    </message>
    <message>
        <source>The recovery files are kept, and will be offered again.</source>
        <translation>恢复文件已保留，下次会再次提示。</translation>
    </message>
    <message>
        <source>Check the edits</source>
        <translation>请检查编辑</translation>
    </message>
    <message>
        <source>A crash could now lose your edits, so save them soon. %1</source>
        <translation>现在若发生崩溃，编辑可能丢失，请尽快保存。%1</translation>
    </message>
    <message>
        <source>Applying…</source>
        <translation>正在应用…</translation>
    </message>
    <message>
        <source>The model changed while the edit was being prepared. Try again.</source>
        <translation>模型在此期间已被更改。</translation>
    </message>
    <message>
        <source>The edit was not made</source>
        <translation>未能完成编辑</translation>
    </message>
    <message>
        <source>The recipe was not applied</source>
        <translation>未能应用配方</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>Saved %1, but other tools may refuse it. %2.</source>
        <translation>已保存 %1，但其他工具可能不接受它。%2。</translation>
    </message>
    <message>
        <source>The model was not saved</source>
        <translation>未能保存模型</translation>
    </message>
    <message>
        <source>Some edits were not replayed, because %1 may have them already. Your version stays open beside it.</source>
        <translation>部分编辑未重放，因为 %1 可能已包含它们。您的版本仍保持打开。</translation>
    </message>
    <message>
        <source>Another Graft is changing %1. Wait for it to finish, or use Save As.</source>
        <translation>另一个 Graft 正在修改 %1。请等待其完成，或使用“另存为”。</translation>
    </message>
    <message>
        <source>Another program has just changed %1. Save again to replace that version, or use Save As to keep both.</source>
        <translation>另一个程序刚刚修改了 %1。再次保存将替换该版本，使用“另存为”可保留两者。</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>The trained weights were not kept</source>
        <translation>未保留训练得到的权重</translation>
    </message>
    <message>
        <source>The edit was not repeated</source>
        <translation>未能重复该编辑</translation>
    </message>
</context>
<context>
    <name>graft::EvaluationPanel</name>
    <message>
        <source>Evaluate</source>
        <translation>评估</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Rows are true, and columns predicted.</source>
        <translation>行为真实类别，列为预测类别。</translation>
    </message>
    <message>
        <source>The worst samples. Click one to run it.</source>
        <translation>最差的样本。单击即可运行。</translation>
    </message>
    <message>
        <source>Data…</source>
        <translation>数据…</translation>
    </message>
    <message>
        <source>Evaluating… %1 %</source>
        <translation>正在评估… %1 %</translation>
    </message>
    <message>
        <source>The model or the data has changed since.</source>
        <translation>此后模型或数据已更改。</translation>
    </message>
    <message>
        <source>Press Evaluate to run the model on all of the data.</source>
        <translation>按“评估”可在全部数据上运行模型。</translation>
    </message>
    <message>
        <source>Drop a table with labels on the window, or a folder with a subfolder for each class. Or press Data…</source>
        <translation>请将带标签的表格，或每个类别一个子文件夹的文件夹拖放到窗口中。也可以按“数据…”</translation>
    </message>
    <message>
        <source>The validation rows.</source>
        <translation>验证行。</translation>
    </message>
</context>
<context>
    <name>graft::ExplanationView</name>
    <message>
        <source>Close the explanation</source>
        <translation>关闭解释</translation>
    </message>
    <message>
        <source>Look at the selected value</source>
        <translation>查看所选的值</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Explaining… %1 %</source>
        <translation>正在解释… %1 %</translation>
    </message>
    <message>
        <source>Explaining…</source>
        <translation>正在解释…</translation>
    </message>
    <message>
        <source>Red is for the answer, and blue against it.</source>
        <translation>红色支持该答案，蓝色反对。</translation>
    </message>
    <message>
        <source>Choosing a method…</source>
        <translation>正在选择方法…</translation>
    </message>
</context>
<context>
    <name>graft::FileNotice</name>
    <message>
        <source>Hide this</source>
        <translation>隐藏此提示</translation>
    </message>
    <message>
        <source>Trust this model</source>
        <translation>信任此模型</translation>
    </message>
    <message>
        <source>Another program has deleted %1. Saving writes it again.</source>
        <translation>其他程序删除了 %1。保存时会重新写入。</translation>
    </message>
    <message>
        <source>Another program has changed %1 or its data.</source>
        <translation>其他程序更改了 %1 或其数据。</translation>
    </message>
    <message>
        <source>Reload and replay my edits</source>
        <translation>重新加载并重放我的编辑</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
</context>
<context>
    <name>graft::FineTuneDialog</name>
    <message>
        <source>Fine-tune</source>
        <translation>微调</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Start training at once</source>
        <translation>立即开始训练</translation>
    </message>
    <message>
        <source>The mean of all positions</source>
        <translation>所有位置的平均值</translation>
    </message>
    <message>
        <source>The first token</source>
        <translation>第一个词元</translation>
    </message>
    <message>
        <source>The last token</source>
        <translation>最后一个词元</translation>
    </message>
    <message>
        <source>The largest of all positions</source>
        <translation>所有位置的最大值</translation>
    </message>
    <message>
        <source>None: an answer for each position</source>
        <translation>无：每个位置一个答案</translation>
    </message>
    <message>
        <source>Blocks or weights, such as layer4, *.bias</source>
        <translation>块或权重，如 layer4, *.bias</translation>
    </message>
    <message>
        <source> % of the rows</source>
        <translation> % 的行</translation>
    </message>
    <message>
        <source>Clear this to look at the steps, or to change the settings in the Train panel first</source>
        <translation>如需先查看步骤或更改训练面板中的设置，请取消勾选</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>头部</translation>
    </message>
    <message>
        <source>Pooling</source>
        <translation>池化</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Train</source>
        <comment>what to train</comment>
        <translation>训练</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>块</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>秩</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1：</translation>
    </message>
    <message>
        <source>Reading the data…</source>
        <translation>正在读取数据…</translation>
    </message>
    <message>
        <source>Choose a folder with a subfolder for each class, or a table with labels. Graft then proposes the rest.</source>
        <translation>请选择每个类别各有一个子文件夹的文件夹，或带标签的表格。其余由 Graft 建议。</translation>
    </message>
    <message>
        <source>The model has no last layer that Graft recognizes. Choose the value to build a new head on.</source>
        <translation>模型没有 Graft 能识别的最后一层。请选择用于构建新头部的值。</translation>
    </message>
    <message>
        <source>A new one, for a number</source>
        <translation>新建，预测一个数</translation>
    </message>
    <message numerus="yes">
        <source>A new one, for %n class(es)</source>
        <translation>
            <numerusform>新建，%n 个类别</numerusform>
        </translation>
    </message>
    <message>
        <source>The model&apos;s own</source>
        <translation>模型自带的</translation>
    </message>
    <message>
        <source>The head</source>
        <translation>头部</translation>
    </message>
    <message>
        <source>The head and the last blocks</source>
        <translation>头部和最后几个块</translation>
    </message>
    <message>
        <source>Adapters (LoRA)</source>
        <translation>适配器 (LoRA)</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>按名称</translation>
    </message>
    <message>
        <source> of %1</source>
        <translation> / %1</translation>
    </message>
    <message>
        <source>Cross-entropy of the next token</source>
        <translation>下一个词元的交叉熵</translation>
    </message>
    <message>
        <source>Name the blocks or weights to train.</source>
        <translation>请指定要训练的块或权重。</translation>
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
        <translation>动态</translation>
    </message>
</context>
<context>
    <name>graft::FormulaField</name>
    <message>
        <source>Formula</source>
        <translation>公式</translation>
    </message>
</context>
<context>
    <name>graft::GraphPage</name>
    <message>
        <source>Main graph</source>
        <translation>主图</translation>
    </message>
    <message>
        <source>function %1</source>
        <translation>函数 %1</translation>
    </message>
</context>
<context>
    <name>graft::HistogramPlot</name>
    <message>
        <source>Histogram</source>
        <translation>直方图</translation>
    </message>
</context>
<context>
    <name>graft::HistoryPanel</name>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>As opened</source>
        <translation>打开时</translation>
    </message>
</context>
<context>
    <name>graft::InputsDialog</name>
    <message>
        <source>Inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>要求</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>实际</translation>
    </message>
    <message>
        <source>The selected input</source>
        <translation>所选输入</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Use this data</source>
        <translation>使用此数据</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Reading… %1 %</source>
        <translation>正在读取… %1%</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1：</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>自动</translation>
    </message>
    <message numerus="yes">
        <source>The table has %n row(s).</source>
        <translation>
            <numerusform>表格有 %n 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>Data for all inputs</source>
        <translation>所有输入的数据</translation>
    </message>
    <message numerus="yes">
        <source>There are %n sample(s).</source>
        <translation>
            <numerusform>共有 %n 个样本。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>graft::InspectorPanel</name>
    <message>
        <source>Properties</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Copy the text</source>
        <translation>复制文本</translation>
    </message>
</context>
<context>
    <name>graft::JobLane</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>内存不足。</translation>
    </message>
</context>
<context>
    <name>graft::LabelChoice</name>
    <message>
        <source>A new input</source>
        <translation>新输入</translation>
    </message>
    <message>
        <source>A teacher model…</source>
        <translation>教师模型…</translation>
    </message>
    <message>
        <source>The next token of %1</source>
        <translation>%1 的下一个词元</translation>
    </message>
    <message>
        <source>The output of %1</source>
        <translation>%1 的输出</translation>
    </message>
    <message>
        <source>A new input, one position ahead</source>
        <translation>新输入（后移一位）</translation>
    </message>
</context>
<context>
    <name>graft::LayerErrorPage</name>
    <message>
        <source>SQNR along the graph</source>
        <translation>沿图的 SQNR</translation>
    </message>
    <message>
        <source>Error by layer</source>
        <translation>逐层误差</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>层</translation>
    </message>
    <message>
        <source>Own</source>
        <translation>自身</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>累计</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>余弦</translation>
    </message>
    <message>
        <source>The SQNR when the layer gets exact inputs. Lower is worse.</source>
        <translation>该层得到精确输入时的 SQNR。越低越差。</translation>
    </message>
    <message>
        <source>The SQNR with the error that the layer inherits.</source>
        <translation>包含该层所继承误差的 SQNR。</translation>
    </message>
    <message>
        <source>Comparing the layers… %1 %</source>
        <translation>正在比较各层… %1 %</translation>
    </message>
    <message>
        <source>Optimizer</source>
        <translation>优化器</translation>
    </message>
    <message>
        <source>Optimizer off</source>
        <translation>关闭优化</translation>
    </message>
    <message>
        <source>Basic optimizer</source>
        <translation>基本优化</translation>
    </message>
    <message>
        <source>Extended optimizer</source>
        <translation>扩展优化</translation>
    </message>
    <message>
        <source>Full optimizer</source>
        <translation>完全优化</translation>
    </message>
    <message>
        <source>Runtime</source>
        <translation>运行时</translation>
    </message>
    <message>
        <source>Runtime…</source>
        <translation>运行时…</translation>
    </message>
    <message>
        <source>Choose another ONNX Runtime, such as that of a Python environment</source>
        <translation>选择另一个 ONNX Runtime，例如某个 Python 环境中的</translation>
    </message>
    <message>
        <source>Run the second on:</source>
        <translation>第二个运行于：</translation>
    </message>
    <message>
        <source>Choose a Python environment, or a folder with ONNX Runtime</source>
        <translation>选择 Python 环境或含有 ONNX Runtime 的文件夹</translation>
    </message>
    <message>
        <source>No ONNX Runtime was found</source>
        <translation>未找到 ONNX Runtime</translation>
    </message>
    <message>
        <source>SQNR in dB</source>
        <translation>SQNR (dB)</translation>
    </message>
    <message>
        <source>Inputs…</source>
        <translation>输入…</translation>
    </message>
    <message>
        <source>The inputs are random. Real data gives more telling numbers.</source>
        <translation>输入是随机的。真实数据给出的数字更有参考价值。</translation>
    </message>
</context>
<context>
    <name>graft::LessonPanel</name>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Choose a lesson in the Learn menu.</source>
        <translation>请在“学习”菜单中选择课程。</translation>
    </message>
    <message>
        <source>%1  ·  %2 of %3</source>
        <translation>%1  ·  %2 / %3</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>已完成。</translation>
    </message>
    <message>
        <source>Your turn:</source>
        <translation>轮到你了：</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Brings back the model with which this step begins</source>
        <translation>恢复到这一步开始时的模型</translation>
    </message>
    <message>
        <source>Does this step for you</source>
        <translation>替您完成这一步</translation>
    </message>
    <message>
        <source>You have finished this lesson.</source>
        <translation>您已完成本课。</translation>
    </message>
    <message>
        <source>Next: **%1**</source>
        <translation>下一课：**%1**</translation>
    </message>
    <message>
        <source>Hint:</source>
        <translation>提示：</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>下一课</translation>
    </message>
</context>
<context>
    <name>graft::LessonRun</name>
    <message>
        <source>This lesson does not say how to do the step.</source>
        <translation>本课没有说明如何完成这一步。</translation>
    </message>
    <message>
        <source>You have undone an earlier step. Redo it with Ctrl+Shift+Z, or press Start over.</source>
        <translation>您撤销了之前的一步。请按 Ctrl+Shift+Z 重做，或按“重新开始”。</translation>
    </message>
    <message>
        <source>You have made edits that are not part of this step. Press Start over.</source>
        <translation>您做了不属于这一步的编辑。请按“重新开始”。</translation>
    </message>
    <message>
        <source>“%1” is not part of this step. Undo it with Ctrl+Z, or press Start over.</source>
        <translation>“%1”不属于这一步。请按 Ctrl+Z 撤销，或按“重新开始”。</translation>
    </message>
</context>
<context>
    <name>graft::LiveCheck</name>
    <message>
        <source>Models with over %1 of weights run only when you press Run.</source>
        <translation>权重超过 %1 的模型仅在手动请求时运行。</translation>
    </message>
    <message>
        <source>Models with over %1 nodes first run when you press Run.</source>
        <translation>节点超过 %1 个的模型需手动启动首次运行。</translation>
    </message>
    <message>
        <source>The last run took over %1 s, so the model now runs only when you press Run.</source>
        <translation>上次运行超过 %1 秒，现改为手动运行。</translation>
    </message>
    <message>
        <source>The run was canceled.</source>
        <translation>运行已取消。</translation>
    </message>
</context>
<context>
    <name>graft::LogWindow</name>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Nothing has been logged.</source>
        <translation>尚无日志。</translation>
    </message>
</context>
<context>
    <name>graft::LossDialog</name>
    <message>
        <source>Add loss</source>
        <translation>添加损失</translation>
    </message>
    <message>
        <source>Give each sample a &amp;weight</source>
        <translation>为每个样本指定权重(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Keep the other outputs</source>
        <translation>保留其他输出(&amp;K)</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Loss function</source>
        <translation>评分</translation>
    </message>
    <message>
        <source>&amp;Output:</source>
        <translation>输出(&amp;O)：</translation>
    </message>
    <message>
        <source>A new output; the model has no loss yet</source>
        <translation>新输出；模型尚无损失</translation>
    </message>
    <message>
        <source>A new output</source>
        <translation>新输出</translation>
    </message>
    <message>
        <source>&amp;Label input:</source>
        <translation>标签输入(&amp;L)：</translation>
    </message>
    <message>
        <source>Weight &amp;input:</source>
        <translation>权重输入(&amp;I)：</translation>
    </message>
    <message>
        <source>Add &amp;to:</source>
        <translation>添加到(&amp;T)：</translation>
    </message>
    <message>
        <source>Loss &amp;name:</source>
        <translation>损失名称(&amp;N)：</translation>
    </message>
    <message>
        <source>S&amp;cale:</source>
        <translation>缩放(&amp;C)：</translation>
    </message>
    <message>
        <source>If this is off, only the loss and its output remain, and unused nodes are removed.</source>
        <translation>否则只保留损失和被评分的输出，不再用到的部分将被移除。</translation>
    </message>
    <message>
        <source>Uses the tensor behind the ZipMap: %1</source>
        <translation>对 ZipMap 背后的张量评分：%1</translation>
    </message>
    <message>
        <source>Penalties</source>
        <translation>惩罚项</translation>
    </message>
    <message>
        <source>Penalties (%1)</source>
        <translation>惩罚项 (%1)</translation>
    </message>
    <message>
        <source>The model has no output for a loss. Select a node or an edge first.</source>
        <translation>模型没有可评分的输出。请先选择一个节点或一条边。</translation>
    </message>
    <message>
        <source>The weight input needs a name.</source>
        <translation>权重输入需要名称。</translation>
    </message>
    <message>
        <source>Edit the term</source>
        <translation>编辑损失项</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
</context>
<context>
    <name>graft::LossOutlook</name>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>On the present input: %1</source>
        <translation>当前输入下：%1</translation>
    </message>
    <message>
        <source>It does not run on the present input. %1</source>
        <translation>无法在当前输入上运行。%1</translation>
    </message>
</context>
<context>
    <name>graft::LossPanel</name>
    <message>
        <source>Add loss…</source>
        <translation>添加损失…</translation>
    </message>
    <message>
        <source>Add penalty…</source>
        <translation>添加惩罚项…</translation>
    </message>
    <message>
        <source>The model has no loss yet.</source>
        <translation>模型还没有损失。</translation>
    </message>
</context>
<context>
    <name>graft::MainWindow</name>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Mouse and keys</source>
        <translation>鼠标和按键(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;About Graft</source>
        <translation>关于 Graft(&amp;A)</translation>
    </message>
    <message>
        <source>Se&amp;ttings…</source>
        <translation>设置(&amp;T)…</translation>
    </message>
    <message>
        <source>Find a co&amp;mmand…</source>
        <translation>查找命令(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Reset the layout</source>
        <translation>重置布局(&amp;R)</translation>
    </message>
    <message>
        <source>Go to the next panel</source>
        <translation>转到下一个面板</translation>
    </message>
    <message>
        <source>Go to the previous panel</source>
        <translation>转到上一个面板</translation>
    </message>
    <message>
        <source>Next tab</source>
        <translation>下一个标签页</translation>
    </message>
    <message>
        <source>Previous tab</source>
        <translation>上一个标签页</translation>
    </message>
    <message>
        <source>&amp;Open a lesson…</source>
        <translation>打开课程(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <translation>打开课程</translation>
    </message>
    <message>
        <source>Lessons (*.lesson.json)</source>
        <translation>课程 (*.lesson.json)</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新建(&amp;N)</translation>
    </message>
    <message>
        <source>Add a &amp;node…</source>
        <translation>添加节点(&amp;N)…</translation>
    </message>
    <message>
        <source>The lesson was not opened</source>
        <translation>未能打开课程</translation>
    </message>
    <message>
        <source>Open a model</source>
        <translation>打开模型</translation>
    </message>
    <message>
        <source>ONNX models (%1)</source>
        <translation>ONNX 模型 (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>The file was not opened</source>
        <translation>未能打开文件</translation>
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
        <translation>撤销(&amp;U) %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>重做(&amp;R) %1</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>重新加载(&amp;L)</translation>
    </message>
    <message>
        <source>Unsaved edits</source>
        <translation>未保存的编辑</translation>
    </message>
    <message>
        <source>Reloading %1 discards your unsaved edits.</source>
        <translation>重新加载 %1 将丢弃未保存的编辑。</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>%1 will be closed when the work in progress has finished.</source>
        <translation>当前工作结束后将关闭 %1。</translation>
    </message>
    <message>
        <source>Ma&amp;nual</source>
        <translation>手册(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Tutorial</source>
        <translation>教程(&amp;T)</translation>
    </message>
    <message>
        <source>Show the &amp;log</source>
        <translation>显示日志(&amp;L)</translation>
    </message>
    <message>
        <source>Open a model first, and then drop its inputs on it.</source>
        <translation>请先打开模型，再将输入拖放到其上。</translation>
    </message>
    <message>
        <source>&amp;Playground</source>
        <translation>试验场(&amp;P)</translation>
    </message>
    <message>
        <source>Presentation mode</source>
        <translation>演示模式</translation>
    </message>
</context>
<context>
    <name>graft::ManualView</name>
    <message>
        <source>This page is not part of the manual.</source>
        <translation>此页面不属于手册。</translation>
    </message>
</context>
<context>
    <name>graft::ManualWindow</name>
    <message>
        <source>Graft manual</source>
        <translation>Graft 手册</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>This link leads outside the manual, so Graft does not open it: %1</source>
        <translation>此链接指向手册之外，Graft 不会打开它：%1</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>上一个匹配</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>下一个匹配</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>在本页查找</translation>
    </message>
    <message>
        <source>How-to guides</source>
        <translation>操作指南</translation>
    </message>
    <message>
        <source>This page does not contain &apos;%1&apos;.</source>
        <translation>本页不包含 &apos;%1&apos;。</translation>
    </message>
</context>
<context>
    <name>graft::MergeDialog</name>
    <message>
        <source>Connections to its inputs</source>
        <translation>其输入的来源</translation>
    </message>
    <message>
        <source>A new input</source>
        <translation>新输入</translation>
    </message>
</context>
<context>
    <name>graft::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>缩略图</translation>
    </message>
</context>
<context>
    <name>graft::NodeOverlays</name>
    <message>
        <source>The nodes could not be measured: %1</source>
        <translation>无法进行任何测量：%1</translation>
    </message>
    <message>
        <source>Measuring every node…</source>
        <translation>正在测量每个节点…</translation>
    </message>
    <message>
        <source>To search for NaN, the model must load and have its inputs.</source>
        <translation>查找需要可加载的模型及其输入。</translation>
    </message>
    <message>
        <source>No value before the failure has NaN or infinity.</source>
        <translation>失败之前没有值含 NaN 或无穷大。</translation>
    </message>
    <message>
        <source>No value has NaN or infinity.</source>
        <translation>没有值含 NaN 或无穷大。</translation>
    </message>
    <message>
        <source>The search failed: %1</source>
        <translation>查找失败：%1</translation>
    </message>
    <message>
        <source>Looking for NaN and infinity…</source>
        <translation>正在查找 NaN 和无穷大…</translation>
    </message>
</context>
<context>
    <name>graft::NumberField</name>
    <message>
        <source>%1: &apos;%2&apos; is not a number.</source>
        <translation>%1：&apos;%2&apos; 不是数字。</translation>
    </message>
</context>
<context>
    <name>graft::OperatorPanel</name>
    <message>
        <source>Operator documentation</source>
        <translation>算子文档</translation>
    </message>
    <message>
        <source>Select a node to read about its operator.</source>
        <translation>选择节点以查看其算子的说明。</translation>
    </message>
    <message>
        <source>ONNX has no documentation for this operator.</source>
        <translation>ONNX 没有此算子的文档。</translation>
    </message>
</context>
<context>
    <name>graft::OperatorTimePlot</name>
    <message>
        <source>Time by operator</source>
        <translation>各算子耗时</translation>
    </message>
    <message>
        <source>Milliseconds, by operator</source>
        <translation>各算子耗时（毫秒）</translation>
    </message>
    <message>
        <source>all others</source>
        <translation>其余全部</translation>
    </message>
</context>
<context>
    <name>graft::OptionsForm</name>
    <message>
        <source>%1:</source>
        <translation>%1：</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Tensors (*.npy *.npz *.pb *.csv *.tsv *.txt)</source>
        <translation>张量 (*.npy *.npz *.pb *.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>ONNX models (%1)</source>
        <translation>ONNX 模型 (%1)</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>选择文件</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Fill in &apos;%1&apos;.</source>
        <translation>请填写 &apos;%1&apos;。</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认</translation>
    </message>
</context>
<context>
    <name>graft::OriginPanel</name>
    <message>
        <source>Back to the previous number</source>
        <translation>返回上一个数</translation>
    </message>
    <message>
        <source>The value around this number. Click to choose another.</source>
        <translation>这个数周围的值。单击可选择另一个。</translation>
    </message>
    <message>
        <source>The receptive field</source>
        <translation>感受野</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>各项</translation>
    </message>
    <message>
        <source>Position on axis %1</source>
        <translation>轴 %1 上的位置</translation>
    </message>
    <message>
        <source>Click a number to follow it back.</source>
        <translation>单击一个数即可向前追溯。</translation>
    </message>
    <message>
        <source>The %1 largest terms.</source>
        <translation>最大的 %1 项。</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Where did this number come from?</source>
        <translation>这个数从何而来？</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>正在运行…</translation>
    </message>
    <message>
        <source>Click an edge or a node.</source>
        <translation>请单击一条边或一个节点。</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1：</translation>
    </message>
</context>
<context>
    <name>graft::OriginWatch</name>
    <message>
        <source>Run the model first.</source>
        <translation>请先运行模型。</translation>
    </message>
</context>
<context>
    <name>graft::OutcomeTable</name>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
</context>
<context>
    <name>graft::OutcomeView</name>
    <message>
        <source>Previous sample</source>
        <translation>上一个样本</translation>
    </message>
    <message>
        <source>Next sample</source>
        <translation>下一个样本</translation>
    </message>
    <message>
        <source>Put this sample away</source>
        <translation>收起此样本</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Show as…</source>
        <translation>显示为…</translation>
    </message>
    <message>
        <source>Row %1 of %2</source>
        <translation>第 %1 行，共 %2 行</translation>
    </message>
    <message>
        <source>%1 of %2: %3</source>
        <translation>%1 / %2：%3</translation>
    </message>
</context>
<context>
    <name>graft::OutlineModel</name>
    <message>
        <source>Trainable</source>
        <translation>可训练</translation>
    </message>
    <message>
        <source>Not trainable</source>
        <translation>不可训练</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Initializers</source>
        <translation>初始化器</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
</context>
<context>
    <name>graft::OutlinePanel</name>
    <message>
        <source>Outline</source>
        <translation>大纲</translation>
    </message>
</context>
<context>
    <name>graft::PalettePanel</name>
    <message>
        <source>Operator, or domain.Operator</source>
        <translation>算子，或 域.算子</translation>
    </message>
    <message>
        <source>Operators</source>
        <translation>算子</translation>
    </message>
    <message>
        <source>Double-click to add, or drag onto an edge.</source>
        <translation>双击添加，或拖到边上。</translation>
    </message>
    <message>
        <source>A function of this model.</source>
        <translation>此模型的函数。</translation>
    </message>
    <message>
        <source>An operator of a custom domain.</source>
        <translation>自定义域的算子。</translation>
    </message>
</context>
<context>
    <name>graft::PassDialog</name>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
</context>
<context>
    <name>graft::PassList</name>
    <message>
        <source>Search the rewrites</source>
        <translation>搜索重写</translation>
    </message>
    <message>
        <source>Rewrites</source>
        <translation>重写</translation>
    </message>
    <message>
        <source>The number of places that it would change</source>
        <translation>将要更改的位置</translation>
    </message>
</context>
<context>
    <name>graft::PatchView</name>
    <message>
        <source>Patch times kernel</source>
        <translation>图块乘以卷积核</translation>
    </message>
    <message>
        <source>Patch of channel %1</source>
        <translation>通道 %1 的图块</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>卷积核</translation>
    </message>
</context>
<context>
    <name>graft::PathField</name>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>文件夹…</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>文件…</translation>
    </message>
</context>
<context>
    <name>graft::PenaltyDialog</name>
    <message>
        <source>Add penalty</source>
        <translation>添加惩罚项</translation>
    </message>
    <message>
        <source>Add &amp;to:</source>
        <translation>添加到(&amp;T)：</translation>
    </message>
    <message>
        <source>Add loss…</source>
        <translation>添加损失…</translation>
    </message>
    <message>
        <source>A penalty is added to a loss, and this model has none yet. Add both in one step.</source>
        <translation>惩罚项要加在损失上，而此模型尚无损失。可一步添加两者。</translation>
    </message>
    <message>
        <source>loss + α Σ |&lt;i&gt;w&lt;/i&gt;| + β Σ &lt;i&gt;w&lt;/i&gt;&lt;sup&gt;2&lt;/sup&gt;, &amp;nbsp;for each selected tensor &lt;i&gt;w&lt;/i&gt;</source>
        <translation>损失 + α Σ |&lt;i&gt;w&lt;/i&gt;| + β Σ &lt;i&gt;w&lt;/i&gt;&lt;sup&gt;2&lt;/sup&gt;，&amp;nbsp;作用于每个勾选的张量 &lt;i&gt;w&lt;/i&gt;</translation>
    </message>
    <message>
        <source>There is no loss to add a penalty to.</source>
        <translation>没有可添加惩罚项的损失。</translation>
    </message>
    <message>
        <source>Select at least one tensor.</source>
        <translation>请至少勾选一个张量。</translation>
    </message>
    <message>
        <source>Edit the term</source>
        <translation>编辑损失项</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>L1 and L2</source>
        <translation>L1 和 L2</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>w stands for &apos;%1&apos;.</source>
        <translation>w 表示“%1”。</translation>
    </message>
    <message>
        <source>Click a weight or an edge of the graph to insert its name. The elements of the result are summed.</source>
        <translation>点击图中的权重或边可插入其名称。结果的各元素会被求和。</translation>
    </message>
    <message>
        <source>Type a formula.</source>
        <translation>请输入公式。</translation>
    </message>
</context>
<context>
    <name>graft::PenaltyModel</name>
    <message>
        <source>Tensor</source>
        <translation>张量</translation>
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
        <translation>系数必须是非负数，因此未采用 &apos;%1&apos;。</translation>
    </message>
</context>
<context>
    <name>graft::PenaltyTable</name>
    <message>
        <source>Filter by name</source>
        <translation>按名称筛选</translation>
    </message>
    <message>
        <source>Lift weights</source>
        <translation>提升权重</translation>
    </message>
    <message>
        <source>Applies the pass lift-ml-ops, as a step of its own.</source>
        <translation>应用 pass lift-ml-ops，作为单独的一步。</translation>
    </message>
    <message>
        <source>This model stores its weights in attributes, so a penalty cannot use them yet.</source>
        <translation>此模型把权重存放在属性中，惩罚项无法作用于它们。</translation>
    </message>
    <message>
        <source>Penalties</source>
        <translation>惩罚项</translation>
    </message>
    <message>
        <source>All trainable</source>
        <translation>全部可训练项</translation>
    </message>
    <message>
        <source>None</source>
        <translation>全不选</translation>
    </message>
    <message>
        <source>Set all:</source>
        <translation>全部设为：</translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; is not a valid coefficient.</source>
        <translation>%1：&apos;%2&apos; 不是有效系数。</translation>
    </message>
</context>
<context>
    <name>graft::PlaneView</name>
    <message>
        <source>Points and decision boundary</source>
        <translation>点与决策边界</translation>
    </message>
    <message>
        <source>Click for a blue point, and right-click for an orange one.</source>
        <translation>单击添加蓝点，右击添加橙点。</translation>
    </message>
</context>
<context>
    <name>graft::Playground</name>
    <message>
        <source>Click in some points of both colors first.</source>
        <translation>请先添加两种颜色的点。</translation>
    </message>
</context>
<context>
    <name>graft::PlaygroundPanel</name>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>New weights</source>
        <translation>新权重</translation>
    </message>
    <message>
        <source>Add a layer</source>
        <translation>添加一层</translation>
    </message>
    <message>
        <source>Remove the last layer</source>
        <translation>移除最后一层</translation>
    </message>
    <message>
        <source>Training curves</source>
        <translation>训练曲线</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>噪声</translation>
    </message>
    <message>
        <source>Blobs</source>
        <translation>团簇</translation>
    </message>
    <message>
        <source>Moons</source>
        <translation>月牙</translation>
    </message>
    <message>
        <source>Circles</source>
        <translation>圆环</translation>
    </message>
    <message>
        <source>Spiral</source>
        <translation>螺旋</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1：</translation>
    </message>
    <message>
        <source>Neurons in layer %1</source>
        <translation>第 %1 层的神经元数</translation>
    </message>
    <message>
        <source>Activation</source>
        <translation>激活函数</translation>
    </message>
    <message>
        <source>Penalty</source>
        <translation>惩罚项</translation>
    </message>
    <message>
        <source>Coefficient</source>
        <translation>系数</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>层</translation>
    </message>
    <message>
        <source>Press Train.</source>
        <translation>请按“训练”。</translation>
    </message>
    <message>
        <source>Epoch %1: right on %2 % of the training points, and on %3 % of the hollow ones.</source>
        <translation>第 %1 轮：训练点正确 %2 %，空心点正确 %3 %。</translation>
    </message>
    <message>
        <source>Epoch %1: right on %2 % of the points.</source>
        <translation>第 %1 轮：正确 %2 %。</translation>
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
        <translation>问题</translation>
    </message>
    <message>
        <source>%1, at %2</source>
        <translation>%1，位于 %2</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 项</translation>
    </message>
</context>
<context>
    <name>graft::QuantizeDialog</name>
    <message>
        <source>Quantize</source>
        <translation>量化</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Static, for convolutions</source>
        <translation>静态，适合卷积</translation>
    </message>
    <message>
        <source>Dynamic, for transformers</source>
        <translation>动态，适合 Transformer</translation>
    </message>
    <message>
        <source>dB</source>
        <translation>dB</translation>
    </message>
    <message>
        <source>A layer whose own SQNR is lower stays in float</source>
        <translation>自身 SQNR 低于此值的层保持浮点</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>层</translation>
    </message>
    <message>
        <source>&amp;Mode:</source>
        <translation>模式(&amp;M)：</translation>
    </message>
    <message>
        <source>Stay in &amp;float below:</source>
        <translation>低于此值保持浮点(&amp;F)：</translation>
    </message>
    <message>
        <source>The layers that lose most come first. To leave one in float, clear its box or click it on the graph.</source>
        <translation>损失最大的层排在最前。要让某层保持浮点，请取消勾选或在图上单击它。</translation>
    </message>
    <message>
        <source>It is below the limit, and so stays in float.</source>
        <translation>它低于限值，因此保持浮点。</translation>
    </message>
    <message>
        <source>Data: real samples, as a file or a folder</source>
        <translation>数据：真实样本的文件或文件夹</translation>
    </message>
    <message>
        <source>Choose data to see how much each layer loses.</source>
        <translation>选择数据即可查看每层的损失。</translation>
    </message>
</context>
<context>
    <name>graft::RecoveryDialog</name>
    <message>
        <source>Unsaved edits</source>
        <translation>未保存的编辑</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Edits</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Last edit</source>
        <translation>最后编辑</translation>
    </message>
    <message>
        <source>Unreadable recovery log</source>
        <translation>无法读取的日志</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>丢弃…</translation>
    </message>
    <message>
        <source>Ask next time</source>
        <translation>下次再问</translation>
    </message>
    <message>
        <source>Graft closed before these models were saved. You can restore them with their history. Their files do not change until you save.</source>
        <translation>Graft 在保存这些编辑之前就退出了。它们会连同历史一起恢复；在你保存之前，文件保持不变。</translation>
    </message>
    <message>
        <source>The unsaved edits of the selected models will be deleted permanently.</source>
        <translation>勾选的模型的编辑将永久丢失。</translation>
    </message>
    <message>
        <source>Discard them</source>
        <translation>丢弃</translation>
    </message>
</context>
<context>
    <name>graft::ResultsView</name>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>From %1.</source>
        <translation>来自 %1。</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>已选</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>已固定</translation>
    </message>
    <message>
        <source>Generated: %1.</source>
        <translation>已生成：%1。</translation>
    </message>
    <message>
        <source>Made-up inputs</source>
        <translation>虚构的输入</translation>
    </message>
    <message>
        <source>Inputs derived from the others</source>
        <translation>由其他输入推出的输入</translation>
    </message>
</context>
<context>
    <name>graft::RewriteDialog</name>
    <message>
        <source>Rewrite</source>
        <translation>重写</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Add to the chain</source>
        <translation>加入重写链</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Only the selection</source>
        <translation>仅所选内容</translation>
    </message>
    <message numerus="yes">
        <source>Only the %n selected node(s)</source>
        <translation>
            <numerusform>仅所选的 %n 个节点</numerusform>
        </translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>重写链</translation>
    </message>
    <message>
        <source>Keeps this rewrite, and applies the next one that you choose after it</source>
        <translation>保留此重写，下一个选择的重写将接在它之后</translation>
    </message>
</context>
<context>
    <name>graft::RunPanel</name>
    <message>
        <source>Run with new random inputs</source>
        <translation>用其他输入运行</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Inputs…</source>
        <translation>输入…</translation>
    </message>
    <message>
        <source>NaN</source>
        <translation>NaN</translation>
    </message>
    <message>
        <source>Find the first NaN or infinity</source>
        <translation>查找首个 NaN 或无穷大</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>叠加显示</translation>
    </message>
    <message>
        <source>No overlay</source>
        <translation>不叠加</translation>
    </message>
    <message>
        <source>Value range</source>
        <translation>取值范围</translation>
    </message>
    <message>
        <source>Share of zeros</source>
        <translation>零值占比</translation>
    </message>
    <message>
        <source>Time per node</source>
        <translation>各节点耗时</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>正在运行…</translation>
    </message>
    <message>
        <source>Waiting to run…</source>
        <translation>等待运行…</translation>
    </message>
    <message>
        <source>The model did not run.</source>
        <translation>模型未能运行。</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n 个文件</numerusform>
        </translation>
    </message>
    <message>
        <source>inputs from seed %1</source>
        <translation>种子 %1 生成的输入</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Runs, but is not standard ONNX</source>
        <translation>可以运行，但不是标准 ONNX</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>%1 of the %2 samples of %3</source>
        <translation>%3 的 %2 个样本中的 %1 个</translation>
    </message>
    <message>
        <source>Backpropagation</source>
        <translation>反向传播</translation>
    </message>
    <message>
        <source>Ran in %1 with the optimizer off, on %2.</source>
        <translation>在 %2 上运行耗时 %1（未开启优化器）。</translation>
    </message>
</context>
<context>
    <name>graft::SampleEntry</name>
    <message>
        <source>Choose a file</source>
        <translation>选择文件</translation>
    </message>
    <message>
        <source>Text for the model</source>
        <translation>给模型的文本</translation>
    </message>
    <message>
        <source>Type a text for the model…</source>
        <translation>输入给模型的文本…</translation>
    </message>
    <message>
        <source>Shift+Enter starts a new line. Put || between the two texts of a pair.</source>
        <translation>Shift+Enter 换行。文本对的两段文本之间请用 || 分隔。</translation>
    </message>
    <message>
        <source>Drop a picture, or choose one…</source>
        <translation>拖放或选择图片…</translation>
    </message>
    <message>
        <source>Drop a sound, or choose one…</source>
        <translation>拖放或选择声音…</translation>
    </message>
    <message>
        <source>To type text, choose a tokenizer…</source>
        <translation>要输入文本，请选择分词器…</translation>
    </message>
    <message>
        <source>Choose a tokenizer</source>
        <translation>选择分词器</translation>
    </message>
    <message>
        <source>Tokenizers (*.json)</source>
        <translation>分词器 (*.json)</translation>
    </message>
    <message>
        <source>Images (%1)</source>
        <translation>图像 (%1)</translation>
    </message>
    <message>
        <source>Sounds (%1)</source>
        <translation>声音 (%1)</translation>
    </message>
</context>
<context>
    <name>graft::ScoreForm</name>
    <message>
        <source>L1 weight</source>
        <translation>L1 权重</translation>
    </message>
    <message>
        <source>L2 weight</source>
        <translation>L2 权重</translation>
    </message>
    <message>
        <source>Delta</source>
        <translation>Delta</translation>
    </message>
    <message>
        <source>Epsilon</source>
        <translation>Epsilon</translation>
    </message>
    <message>
        <source>Sum over the samples</source>
        <translation>对样本求和</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>None: one loss for each sample</source>
        <translation>无：每个样本一个损失</translation>
    </message>
    <message>
        <source>Loss &amp;function:</source>
        <translation>评分(&amp;S)：</translation>
    </message>
    <message>
        <source>&amp;Reduction:</source>
        <translation>归约(&amp;R)：</translation>
    </message>
    <message>
        <source>Class a&amp;xis:</source>
        <translation>类别轴(&amp;X)：</translation>
    </message>
    <message>
        <source>%1 (suggested)</source>
        <translation>%1（推荐）</translation>
    </message>
    <message>
        <source>y is the output. Change the formula to make it your own, and click the graph to insert a value.</source>
        <translation>y 是输出。可以修改公式，点击图可插入值。</translation>
    </message>
    <message>
        <source>La&amp;bel:</source>
        <translation>标签(&amp;B)：</translation>
    </message>
    <message>
        <source>Gamma</source>
        <translation>Gamma</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>Label smoothing</source>
        <translation>标签平滑</translation>
    </message>
    <message>
        <source>Class weights</source>
        <translation>类别权重</translation>
    </message>
    <message>
        <source>All 1</source>
        <translation>全为 1</translation>
    </message>
    <message>
        <source>Weight of a yes</source>
        <translation>正例权重</translation>
    </message>
    <message>
        <source>Ignored label</source>
        <translation>忽略的标签</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1：</translation>
    </message>
</context>
<context>
    <name>graft::SearchBox</name>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Name, operator, shape…</source>
        <translation>名称、算子、形状…</translation>
    </message>
    <message>
        <source>Finds names, operators, shapes (8x64) and attributes (axis=1). Enter goes to the next match.</source>
        <translation>查找名称、算子、形状 (8x64) 和属性 (axis=1)。按 Enter 转到下一处。</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>无匹配</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>全选</translation>
    </message>
</context>
<context>
    <name>graft::ShapeEditor</name>
    <message>
        <source>Dimension</source>
        <translation>维度</translation>
    </message>
    <message>
        <source>Remove the last dimension</source>
        <translation>移除最后一个维度</translation>
    </message>
    <message>
        <source>Add a dimension</source>
        <translation>添加维度</translation>
    </message>
</context>
<context>
    <name>graft::SliceBar</name>
    <message>
        <source>Rows:</source>
        <translation>行：</translation>
    </message>
    <message>
        <source>Columns:</source>
        <translation>列：</translation>
    </message>
    <message>
        <source>axis %1 (%2)</source>
        <translation>轴 %1 (%2)</translation>
    </message>
    <message>
        <source>axis %1: </source>
        <translation>轴 %1： </translation>
    </message>
</context>
<context>
    <name>graft::SoundView</name>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>The sound was not played</source>
        <translation>未能播放声音</translation>
    </message>
    <message>
        <source>No audio output can be used. You can still save the sound.</source>
        <translation>没有可用的音频输出。仍可保存声音。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Save the sound</source>
        <translation>保存声音</translation>
    </message>
    <message>
        <source>WAV files (*.wav)</source>
        <translation>WAV 文件 (*.wav)</translation>
    </message>
    <message>
        <source>The sound was not saved</source>
        <translation>声音未保存</translation>
    </message>
</context>
<context>
    <name>graft::SourceForm</name>
    <message>
        <source>Keep the aspect ratio, and crop</source>
        <translation>保持比例并裁剪到所需尺寸</translation>
    </message>
    <message>
        <source>Automatic: from the data file, or generated</source>
        <translation>自动：共用的文件，或有效的随机值</translation>
    </message>
    <message>
        <source>Normal distribution</source>
        <translation>正态分布</translation>
    </message>
    <message>
        <source>Uniform distribution</source>
        <translation>均匀分布</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>常量</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>等差序列</translation>
    </message>
    <message>
        <source>Typed values</source>
        <translation>键入的值</translation>
    </message>
    <message>
        <source>From the input&apos;s shape</source>
        <translation>根据输入的形状判断</translation>
    </message>
    <message>
        <source>NCHW: channels first</source>
        <translation>NCHW：通道在前</translation>
    </message>
    <message>
        <source>NHWC: channels last</source>
        <translation>NHWC：通道在后</translation>
    </message>
    <message>
        <source>1, 2, 3  or  [[1, 2], [3, 4]]</source>
        <translation>1, 2, 3  或  [[1, 2], [3, 4]]</translation>
    </message>
    <message>
        <source>The input&apos;s name</source>
        <translation>输入的名称</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>First number</source>
        <translation>第一个数</translation>
    </message>
    <message>
        <source>Second number</source>
        <translation>第二个数</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Array</source>
        <translation>数组</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>布局</translation>
    </message>
    <message>
        <source>Channel order</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Resizing</source>
        <translation>尺寸调整</translation>
    </message>
    <message>
        <source>Multiply by</source>
        <translation>乘以</translation>
    </message>
    <message>
        <source>Then subtract</source>
        <translation>再减去</translation>
    </message>
    <message>
        <source>Then divide by</source>
        <translation>再除以</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1：</translation>
    </message>
    <message>
        <source>Choose a file, or several images</source>
        <translation>选择一个文件或多张图片</translation>
    </message>
    <message>
        <source>Choose the input&apos;s values</source>
        <translation>选择输入的值</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>Standard deviation</source>
        <translation>标准差</translation>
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
        <translation>值</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>of a range</comment>
        <translation>起始值</translation>
    </message>
    <message>
        <source>Step</source>
        <comment>of a range</comment>
        <translation>步长</translation>
    </message>
    <message>
        <source>Array, table, images or sounds</source>
        <translation>数组、表格、图像或声音</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Automatic, or one for each channel</source>
        <translation>自动，或每个通道一个</translation>
    </message>
    <message>
        <source>Arrays, tables, images and sounds (%1)</source>
        <translation>数组、表格、图像和声音 (%1)</translation>
    </message>
</context>
<context>
    <name>graft::StepDialog</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Apply anyway</source>
        <translation>仍然应用</translation>
    </message>
    <message>
        <source>Applies the rewrite even though it changes the model&apos;s results</source>
        <translation>即使会改变模型的结果也应用</translation>
    </message>
</context>
<context>
    <name>graft::StepPanel</name>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>%1 of %2:  %3  %4</source>
        <translation>%1 / %2：  %3  %4</translation>
    </message>
    <message>
        <source>In %1:  %2</source>
        <translation>输入 %1：  %2</translation>
    </message>
    <message>
        <source>Out:  %1</source>
        <translation>输出：  %1</translation>
    </message>
    <message>
        <source>Press Forward, or click a node.</source>
        <translation>请按“下一步”，或单击一个节点。</translation>
    </message>
</context>
<context>
    <name>graft::StepPreview</name>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>On the graph</source>
        <translation>在图上</translation>
    </message>
    <message>
        <source>As a list</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>Preparing the preview…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 项</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Initializer</source>
        <translation>初始化器</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Preparing the preview… %1 %</source>
        <translation>正在准备预览… %1 %</translation>
    </message>
</context>
<context>
    <name>graft::SummaryDialog</name>
    <message>
        <source>Block</source>
        <translation>块</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>算子</translation>
    </message>
    <message>
        <source>Summary of %1</source>
        <translation>%1 的摘要</translation>
    </message>
    <message>
        <source>By block</source>
        <translation>按块</translation>
    </message>
    <message>
        <source>By operator</source>
        <translation>按算子</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>the rest</source>
        <translation>其余</translation>
    </message>
    <message>
        <source>Multiply-adds are counted for convolutions, matrix products, attention and recurrent layers, in one run.</source>
        <translation>乘加次数按一次运行中的卷积、矩阵乘法、注意力和循环层统计。</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>正在统计…</translation>
    </message>
    <message>
        <source>Peak activations: %1</source>
        <translation>激活峰值：%1</translation>
    </message>
    <message>
        <source>KV cache: %1</source>
        <translation>KV 缓存：%1</translation>
    </message>
</context>
<context>
    <name>graft::TensorBrowser</name>
    <message>
        <source>axis 0</source>
        <translation>轴 0</translation>
    </message>
    <message>
        <source>axis 1</source>
        <translation>轴 1</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>直方图</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>热力图</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>卷积核</translation>
    </message>
    <message>
        <source>Computing the statistics… %1 %</source>
        <translation>正在统计… %1%</translation>
    </message>
    <message>
        <source>Elements</source>
        <translation>元素</translation>
    </message>
    <message>
        <source>Elements: %1</source>
        <translation>元素数：%1</translation>
    </message>
    <message>
        <source>Magnitudes from %1 to %2</source>
        <translation>模从 %1 到 %2</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>从 %1 到 %2</translation>
    </message>
    <message>
        <source>Mean: %1</source>
        <translation>均值：%1</translation>
    </message>
    <message>
        <source>Standard deviation: %1</source>
        <translation>标准差：%1</translation>
    </message>
    <message>
        <source>Zeros: %1</source>
        <translation>零值：%1</translation>
    </message>
    <message>
        <source>NaN: %1</source>
        <translation>NaN：%1</translation>
    </message>
    <message>
        <source>Infinite: %1</source>
        <translation>无穷大：%1</translation>
    </message>
</context>
<context>
    <name>graft::TensorWindow</name>
    <message>
        <source>As &amp;real numbers</source>
        <translation>显示为实数(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Fill…</source>
        <translation>填充(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>导入(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>sparse</source>
        <translation>稀疏</translation>
    </message>
    <message>
        <source>%1, quantized with %2</source>
        <translation>%1，量化参数为 %2</translation>
    </message>
</context>
<context>
    <name>graft::TermRow</name>
    <message>
        <source>Factor</source>
        <translation>系数</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>%1 % of the gradient</source>
        <translation>梯度的 %1 %</translation>
    </message>
</context>
<context>
    <name>graft::TextDialog</name>
    <message>
        <source>ONNX text</source>
        <translation>ONNX 文本</translation>
    </message>
    <message>
        <source>Preparing the preview…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>Tensors of more than 64 elements are shown without their values.</source>
        <translation>超过 64 个元素的张量不显示其值。</translation>
    </message>
</context>
<context>
    <name>graft::Tr</name>
    <message>
        <source>Warning: the result was written, but it is not valid: %1</source>
        <translation>警告：结果已写入，但它无效：%1</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>已写入 %1。</translation>
    </message>
    <message>
        <source>Applies a recipe&apos;s steps in order. If a step fails, nothing is written.</source>
        <translation>按顺序应用配方的各步骤，全部成功才写入。</translation>
    </message>
    <message>
        <source>A JSON file of steps.</source>
        <translation>包含各步骤的 JSON 文件。</translation>
    </message>
    <message>
        <source>The model to write. It may be MODEL itself.</source>
        <translation>要写入的模型。可以是 MODEL 本身。</translation>
    </message>
    <message>
        <source>Does not run the model before and after each rewrite.</source>
        <translation>不在每次重写前后运行模型。</translation>
    </message>
    <message>
        <source>Writes the weights to a data file beside OUT.</source>
        <translation>将权重写入 OUT 旁的数据文件。</translation>
    </message>
    <message>
        <source>error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>%1 The pass %2 fixes this.</source>
        <translation>%1 可用 pass %2 修复。</translation>
    </message>
    <message>
        <source>Lists every problem of a model, each with its node or value.</source>
        <translation>列出模型的所有问题及其所在的节点或值。</translation>
    </message>
    <message>
        <source>Skips loading the model in ONNX Runtime, which reads all weights.</source>
        <translation>不测试 ONNX Runtime 能否加载模型（该测试会读取全部权重）。</translation>
    </message>
    <message>
        <source>Name the file to write with -o.</source>
        <translation>请用 -o 指定要写入的文件。</translation>
    </message>
    <message>
        <source>Cannot write %1: it is a folder.</source>
        <translation>无法写入 %1：它是文件夹。</translation>
    </message>
    <message>
        <source>Cannot write %1: the folder %2 does not exist.</source>
        <translation>无法写入 %1：文件夹 %2 不存在。</translation>
    </message>
    <message>
        <source>An ONNX model.</source>
        <translation>ONNX 模型。</translation>
    </message>
    <message>
        <source>Reads data files outside the model&apos;s folder. Only for models that you trust.</source>
        <translation>读取模型文件夹之外的数据文件。仅用于你信任的模型。</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>The outputs were not compared. %1</source>
        <translation>未比较输出。%1</translation>
    </message>
    <message>
        <source>Outputs, on the same inputs</source>
        <translation>相同输入下的输出</translation>
    </message>
    <message>
        <source>Lists what differs between two models in structure and in weights, and how far their outputs differ.</source>
        <translation>列出两个模型在结构和权重上的差异，以及输出相差多少。</translation>
    </message>
    <message>
        <source>The older model.</source>
        <translation>旧模型。</translation>
    </message>
    <message>
        <source>The newer model.</source>
        <translation>新模型。</translation>
    </message>
    <message>
        <source>Does not run the models.</source>
        <translation>不运行模型。</translation>
    </message>
    <message>
        <source>Usage: %1 [options]</source>
        <translation>用法：%1 [选项]</translation>
    </message>
    <message>
        <source>%1 is missing. %2</source>
        <translation>缺少 %1。%2</translation>
    </message>
    <message>
        <source>Unexpected argument &apos;%1&apos;. %2</source>
        <translation>参数 &apos;%1&apos; 是多余的。%2</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>内存不足。</translation>
    </message>
    <message>
        <source>Prints the result as one JSON object.</source>
        <translation>将结果输出为一个 JSON 对象。</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Commands, each with its own --help:</source>
        <translation>命令（每个都有自己的 --help）：</translation>
    </message>
    <message>
        <source>Opsets</source>
        <translation>算子集</translation>
    </message>
    <message>
        <source>Operators (nodes: %1)</source>
        <translation>算子（节点数：%1）</translation>
    </message>
    <message>
        <source>Trainable tensors</source>
        <translation>可训练张量</translation>
    </message>
    <message>
        <source>Terms of the loss &apos;%1&apos;</source>
        <translation>损失 &apos;%1&apos; 的各项</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>IR version</source>
        <translation>IR 版本</translation>
    </message>
    <message>
        <source>Producer</source>
        <translation>生成工具</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Lists a model&apos;s inputs, outputs, opsets, operators and trainable tensors.</source>
        <translation>列出模型的输入、输出、算子集、算子和可训练张量。</translation>
    </message>
    <message>
        <source>--%1 takes numbers, not &apos;%2&apos;.</source>
        <translation>--%1 需要数字，而不是 &apos;%2&apos;。</translation>
    </message>
    <message>
        <source>--%1 takes NAME=VALUE, not &apos;%2&apos;.</source>
        <translation>--%1 需要输入名、&apos;=&apos; 和值，而不是 &apos;%2&apos;。</translation>
    </message>
    <message>
        <source>The model has no input &apos;%1&apos;. It has %2.</source>
        <translation>模型没有输入 &apos;%1&apos;。它有 %2。</translation>
    </message>
    <message>
        <source>--dim takes a name and a size, such as batch=2, not &apos;%1&apos;.</source>
        <translation>--dim 需要名称和大小，如 batch=2，而不是 &apos;%1&apos;。</translation>
    </message>
    <message>
        <source>The inputs have no named dimensions, so &apos;%1&apos; cannot be set.</source>
        <translation>输入没有命名维度，因此无法设置 &apos;%1&apos;。</translation>
    </message>
    <message>
        <source>No input has a dimension &apos;%1&apos;. The named dimensions are %2.</source>
        <translation>没有输入含维度 &apos;%1&apos;。现有的是 %2。</translation>
    </message>
    <message>
        <source>--generate takes one of %1, followed by a colon and up to two numbers, not &apos;%2&apos;.</source>
        <translation>--generate 需要 %1 之一，冒号后最多跟两个数；而不是 &apos;%2&apos;。</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not &apos;%3&apos;.</source>
        <translation>--%1 需要 %2 之一，而不是 &apos;%3&apos;。</translation>
    </message>
    <message>
        <source>--%1 takes one number, not &apos;%2&apos;.</source>
        <translation>--%1 需要一个数字，而不是 &apos;%2&apos;。</translation>
    </message>
    <message>
        <source>An input&apos;s values, such as x=1,2,3 or x=[[1,2],[3,4]].</source>
        <translation>某个输入的值，如 x=1,2,3 或 x=[[1,2],[3,4]]。</translation>
    </message>
    <message>
        <source>normal:MEAN,STD, uniform:LOW,HIGH, constant:VALUE or range:START,STEP for one input.</source>
        <translation>为一个输入指定 normal:MEAN,STD、uniform:LOW,HIGH、constant:VALUE 或 range:START,STEP。</translation>
    </message>
    <message>
        <source>The size of a named dimension. May be repeated.</source>
        <translation>命名维度的大小。可重复指定。</translation>
    </message>
    <message>
        <source>The random seed; 0 by default.</source>
        <translation>所有随机过程的种子；默认为 0。</translation>
    </message>
    <message>
        <source>The table&apos;s columns for one input, by name or by number from 1.</source>
        <translation>用于一个输入的表格列，按名称或从 1 起的序号指定。</translation>
    </message>
    <message>
        <source>A column to leave out. May be repeated.</source>
        <translation>要忽略的列。可重复指定。</translation>
    </message>
    <message>
        <source>The names in the label column that stand for 0, 1, 2…</source>
        <translation>标签列中代表 0、1、2… 的名称</translation>
    </message>
    <message>
        <source>Whether the table has a header.</source>
        <translation>表格是否有表头。</translation>
    </message>
    <message>
        <source>The table&apos;s separator: , ; | tab or space.</source>
        <translation>表格的分隔符：, ; | tab 或 space。</translation>
    </message>
    <message>
        <source>The table&apos;s decimal mark.</source>
        <translation>表格的小数点符号。</translation>
    </message>
    <message>
        <source>The position of the channel axis in images.</source>
        <translation>图片的通道所在位置。</translation>
    </message>
    <message>
        <source>Feeds images in the order blue, green, red.</source>
        <translation>按蓝、绿、红的顺序提供图片。</translation>
    </message>
    <message>
        <source>Keeps each image&apos;s aspect ratio, and crops it.</source>
        <translation>保持图片比例，并裁剪到所需尺寸。</translation>
    </message>
    <message>
        <source>The factor for pixel values; 1/255 by default for floats.</source>
        <translation>像素的乘数；浮点数默认为 1/255。</translation>
    </message>
    <message>
        <source>The mean to subtract after scaling: one number, or one for each channel.</source>
        <translation>随后减去的数：一个数，或每个通道一个。</translation>
    </message>
    <message>
        <source>The standard deviation to divide by: one number, or one for each channel.</source>
        <translation>随后除以的数。</translation>
    </message>
    <message>
        <source>--seed takes a whole number, not &apos;%1&apos;.</source>
        <translation>--seed 需要整数，而不是 &apos;%1&apos;。</translation>
    </message>
    <message>
        <source>ONNX Runtime&apos;s execution provider; CPU by default.</source>
        <translation>ONNX Runtime 的执行提供程序；默认为 CPU。</translation>
    </message>
    <message>
        <source>A library of custom operators to load. Its code will run. May be repeated.</source>
        <translation>要加载（因而会被执行）的自定义算子库。可重复指定。</translation>
    </message>
    <message>
        <source>The library %1 does not exist.</source>
        <translation>库 %1 不存在。</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>可选值：%1。</translation>
    </message>
    <message>
        <source>Required.</source>
        <translation>必填。</translation>
    </message>
    <message>
        <source>Default: %1.</source>
        <translation>默认：%1。</translation>
    </message>
    <message>
        <source>Lists every pass with its options.</source>
        <translation>列出所有 pass 及其选项。</translation>
    </message>
    <message>
        <source>Prints the rewrites as a Markdown table.</source>
        <translation>将各重写输出为 Markdown 表格。</translation>
    </message>
    <message>
        <source>The name %1 must end in .svg, .png, .pdf or .dot.</source>
        <translation>名称 %1 必须以 .svg、.png、.pdf 或 .dot 结尾。</translation>
    </message>
    <message>
        <source>Draws a model&apos;s graph.</source>
        <translation>绘制模型的图。</translation>
    </message>
    <message>
        <source>The image to write: .svg, .png, .pdf or .dot.</source>
        <translation>要写入的图片：.svg、.png、.pdf 或 .dot。</translation>
    </message>
    <message>
        <source>Unfolds every block.</source>
        <translation>展开所有块。</translation>
    </message>
    <message>
        <source>Lets the graph flow from left to right.</source>
        <translation>让图从左向右排列。</translation>
    </message>
    <message>
        <source>Leaves out the nodes that only compute shapes.</source>
        <translation>略去只计算形状的节点。</translation>
    </message>
    <message>
        <source>The model did not run.</source>
        <translation>模型未能运行。</translation>
    </message>
    <message>
        <source>Compared with the expected values</source>
        <translation>与预期值比较</translation>
    </message>
    <message>
        <source>No value has NaN or infinity.</source>
        <translation>没有值含 NaN 或无穷大。</translation>
    </message>
    <message numerus="yes">
        <source>%n call(s)</source>
        <translation>
            <numerusform>%n 次调用</numerusform>
        </translation>
    </message>
    <message>
        <source>Time by operator</source>
        <translation>各算子耗时</translation>
    </message>
    <message>
        <source>An intermediate value to print as well. May be repeated.</source>
        <translation>要一并给出的中间值。可重复指定。</translation>
    </message>
    <message>
        <source>A file or a test-data folder with the expected outputs.</source>
        <translation>含预期输出的文件或测试数据文件夹。</translation>
    </message>
    <message>
        <source>The relative tolerance for --expect; 1e-3 by default.</source>
        <translation>--expect 的相对容差；默认为 1e-3。</translation>
    </message>
    <message>
        <source>The absolute tolerance for --expect; 1e-7 by default.</source>
        <translation>--expect 的绝对容差；默认为 1e-7。</translation>
    </message>
    <message>
        <source>Names the first node that gives NaN or infinity.</source>
        <translation>指出首个产生 NaN 或无穷大的节点。</translation>
    </message>
    <message>
        <source>Lists the time by operator.</source>
        <translation>列出各算子耗时。</translation>
    </message>
    <message>
        <source>Runs a model, and prints its outputs. Inputs that are not given are generated.</source>
        <translation>运行模型并打印其输出。未给出的输入将自动生成。</translation>
    </message>
    <message>
        <source>--%1 takes a whole number, not &apos;%2&apos;.</source>
        <translation>--%1 需要整数，而不是 &apos;%2&apos;。</translation>
    </message>
    <message>
        <source>validation: %1</source>
        <translation>验证：%1</translation>
    </message>
    <message>
        <source>By epoch</source>
        <translation>各轮次</translation>
    </message>
    <message>
        <source>Name the data to train on with --data.</source>
        <translation>请用 --data 指定训练数据。</translation>
    </message>
    <message>
        <source>The model with its new weights.</source>
        <translation>带有新权重的模型。</translation>
    </message>
    <message>
        <source>The number of rows in each step; 10 by default.</source>
        <translation>每步的行数；默认为 10。</translation>
    </message>
    <message>
        <source>Starts from random weights, drawn from the seed.</source>
        <translation>从由种子随机生成的权重开始。</translation>
    </message>
    <message>
        <source>The output to minimize, if there are several losses.</source>
        <translation>有多个损失时，要最小化的输出。</translation>
    </message>
    <message>
        <source>The number of threads; one for each core by default.</source>
        <translation>供运行时使用；默认每个核心一个。</translation>
    </message>
    <message>
        <source>Writes the model without its loss.</source>
        <translation>写入不含损失的模型。</translation>
    </message>
    <message>
        <source>Also writes one training step as a separate model.</source>
        <translation>另将一个训练步写为独立的模型。</translation>
    </message>
    <message>
        <source>Trains a model that has a loss.</source>
        <translation>训练带有损失的模型。</translation>
    </message>
    <message>
        <source>A helper program received an unknown request. It may belong to another version of Graft.</source>
        <translation>辅助程序收到了未知的请求；它可能属于另一个版本。</translation>
    </message>
    <message>
        <source>Graft, an editor for ONNX models. Without a command, it opens its window.</source>
        <translation>Graft，ONNX 模型编辑器。不带命令时打开窗口。</translation>
    </message>
    <message>
        <source>Models and lessons to open.</source>
        <translation>要打开的模型和课程。</translation>
    </message>
    <message>
        <source>Saves the window once the graph is painted, then quits.</source>
        <translation>图绘制完成后保存窗口截图，然后退出。</translation>
    </message>
    <message>
        <source>Makes --screenshot wait for the shapes, the check and the run too.</source>
        <translation>让 --screenshot 同时等待形状、检查和运行完成。</translation>
    </message>
    <message>
        <source>The theme for this run: light or dark.</source>
        <translation>light 或 dark，仅本次有效。</translation>
    </message>
    <message>
        <source>Makes --screenshot report as one JSON object.</source>
        <translation>让 --screenshot 以一个 JSON 对象报告。</translation>
    </message>
    <message>
        <source>Shows the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>--theme takes light or dark, not &apos;%1&apos;.</source>
        <translation>--theme 需要 light 或 dark，而不是 &apos;%1&apos;。</translation>
    </message>
    <message>
        <source>No display is available for the window. See --help for the commands that work without one.</source>
        <translation>没有可用于打开窗口的显示器。无需显示器的命令见 --help。</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>已保存 %1。</translation>
    </message>
    <message>
        <source>The file has changed</source>
        <translation>文件已更改</translation>
    </message>
    <message>
        <source>Another program has changed %1 since it was opened. Saving replaces that version; Save As keeps both.</source>
        <translation>%1 打开后已被其他程序更改。“保存”会替换该版本；“另存为”可保留两者。</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>ONNX models (*.onnx)</source>
        <translation>ONNX 模型 (*.onnx)</translation>
    </message>
    <message>
        <source>ONNX text (*.onnxtxt)</source>
        <translation>ONNX 文本 (*.onnxtxt)</translation>
    </message>
    <message>
        <source>ONNX as JSON (*.json)</source>
        <translation>JSON 格式的 ONNX (*.json)</translation>
    </message>
    <message>
        <source>ONNX as textproto (*.textproto)</source>
        <translation>textproto 格式的 ONNX (*.textproto)</translation>
    </message>
    <message>
        <source>Save the model as</source>
        <translation>模型另存为</translation>
    </message>
    <message>
        <source>Save the history as a recipe</source>
        <translation>将历史保存为配方</translation>
    </message>
    <message>
        <source>Recipes (*.json)</source>
        <translation>配方 (*.json)</translation>
    </message>
    <message>
        <source>The recipe was not saved</source>
        <translation>未能保存配方</translation>
    </message>
    <message>
        <source>Apply a recipe or a parameter replacement file</source>
        <translation>应用配方或参数替换文件</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>SVG images (*.svg)</source>
        <translation>SVG 图片 (*.svg)</translation>
    </message>
    <message>
        <source>PNG images (*.png)</source>
        <translation>PNG 图片 (*.png)</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>PDF 文档 (*.pdf)</translation>
    </message>
    <message>
        <source>Graphviz source (*.dot)</source>
        <translation>Graphviz 源文件 (*.dot)</translation>
    </message>
    <message>
        <source>Export the image</source>
        <translation>导出图片</translation>
    </message>
    <message>
        <source>The image was not exported</source>
        <translation>未能导出图片</translation>
    </message>
    <message numerus="yes">
        <source>Copied %n node(s), weights included.</source>
        <translation>
            <numerusform>已复制 %n 个节点（含权重）。</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>Past&amp;e</source>
        <translation>粘贴(&amp;E)</translation>
    </message>
    <message>
        <source>Dupl&amp;icate</source>
        <translation>创建副本(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>To disconnect an input, click its edge first.</source>
        <translation>单击进入节点的边，即可将其断开。</translation>
    </message>
    <message>
        <source>Delete with its unused i&amp;nputs</source>
        <translation>连同其专用部分删除(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Bypass</source>
        <translation>旁路(&amp;B)</translation>
    </message>
    <message>
        <source>Rena&amp;me the value…</source>
        <translation>重命名值(&amp;M)…</translation>
    </message>
    <message>
        <source>Change the o&amp;perator…</source>
        <translation>更改算子(&amp;P)…</translation>
    </message>
    <message>
        <source>Insert a &amp;Transpose…</source>
        <translation>插入 Transpose(&amp;T)…</translation>
    </message>
    <message>
        <source>Add an &amp;input…</source>
        <translation>添加输入(&amp;I)…</translation>
    </message>
    <message>
        <source>Make it an &amp;output</source>
        <translation>设为输出(&amp;O)</translation>
    </message>
    <message>
        <source>Add an o&amp;utput…</source>
        <translation>添加输出(&amp;U)…</translation>
    </message>
    <message>
        <source>Set an input&apos;s &amp;shape…</source>
        <translation>设置输入形状(&amp;S)…</translation>
    </message>
    <message>
        <source>Transpose t&amp;he input or output…</source>
        <translation>转置输入或输出(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Reorder inputs and outputs…</source>
        <translation>重排输入和输出(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Extract a part…</source>
        <translation>提取一部分(&amp;E)…</translation>
    </message>
    <message>
        <source>Mer&amp;ge a model…</source>
        <translation>合并模型(&amp;G)…</translation>
    </message>
    <message>
        <source>Prefi&amp;x names…</source>
        <translation>添加名称前缀(&amp;X)…</translation>
    </message>
    <message>
        <source>&amp;View the values…</source>
        <translation>查看值(&amp;V)…</translation>
    </message>
    <message>
        <source>&amp;Add a weight…</source>
        <translation>添加权重(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Fill…</source>
        <translation>填充(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Replace from a file…</source>
        <translation>从文件替换(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Cast…</source>
        <translation>转换类型(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Import weights by name…</source>
        <translation>按名称批量导入(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Export weights…</source>
        <translation>导出所选或全部(&amp;E)…</translation>
    </message>
    <message>
        <source>Turn into an in&amp;put</source>
        <translation>转为输入(&amp;P)</translation>
    </message>
    <message>
        <source>Turn into a &amp;weight…</source>
        <translation>转为权重(&amp;W)…</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>工具栏</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Graph</source>
        <translation>图(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Weights</source>
        <translation>权重(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Color by</source>
        <translation>着色依据(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>面板(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>学习(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Save with external &amp;data…</source>
        <translation>以外部数据保存(&amp;D)…</translation>
    </message>
    <message>
        <source>A&amp;pply a recipe…</source>
        <translation>应用配方(&amp;P)…</translation>
    </message>
    <message>
        <source>Save the &amp;history as a recipe…</source>
        <translation>将历史保存为配方(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Export the image…</source>
        <translation>导出图片(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Add &amp;loss…</source>
        <translation>添加损失(&amp;L)…</translation>
    </message>
    <message>
        <source>Add &amp;penalty…</source>
        <translation>添加惩罚项(&amp;P)…</translation>
    </message>
    <message>
        <source>Re&amp;write…</source>
        <translation>重写(&amp;W)…</translation>
    </message>
    <message>
        <source>Add &amp;gradients…</source>
        <translation>添加梯度(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Train…</source>
        <translation>训练(&amp;T)…</translation>
    </message>
    <message>
        <source>Compare &amp;versions…</source>
        <translation>比较版本(&amp;V)…</translation>
    </message>
    <message>
        <source>Mark as &amp;trainable</source>
        <translation>标记为可训练(&amp;T)</translation>
    </message>
    <message>
        <source>Mark as &amp;not trainable</source>
        <translation>标记为不可训练(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Fit the graph</source>
        <translation>适应窗口(&amp;F)</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Actual size</source>
        <translation>实际大小(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Unfold all blocks</source>
        <translation>展开所有块(&amp;U)</translation>
    </message>
    <message>
        <source>Fold to the o&amp;verview</source>
        <translation>折叠为概览(&amp;V)</translation>
    </message>
    <message>
        <source>Unfold the selected &amp;block</source>
        <translation>展开所选块(&amp;B)</translation>
    </message>
    <message>
        <source>Fol&amp;d around the selection</source>
        <translation>折叠所选内容周围(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Leave the subgraph</source>
        <translation>离开子图(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>查找(&amp;F)…</translation>
    </message>
    <message>
        <source>Find ne&amp;xt</source>
        <translation>查找下一个(&amp;X)</translation>
    </message>
    <message>
        <source>Find pre&amp;vious</source>
        <translation>查找上一个(&amp;V)</translation>
    </message>
    <message>
        <source>Hide &amp;shape arithmetic</source>
        <translation>隐藏形状运算(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Trace the selection&apos;s inputs and outputs</source>
        <translation>追踪所选内容的上下游(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Horizontal flow</source>
        <translation>水平排列(&amp;H)</translation>
    </message>
    <message>
        <source>Operator &amp;family</source>
        <translation>算子类别(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Parameters</source>
        <translation>参数量(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Multiply-adds</source>
        <translation>乘加次数(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Gradient norm, while training</source>
        <translation>训练时的梯度范数(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Value range</source>
        <translation>取值范围(&amp;V)</translation>
    </message>
    <message>
        <source>Share of &amp;zeros</source>
        <translation>零值占比(&amp;Z)</translation>
    </message>
    <message>
        <source>&amp;Time per node</source>
        <translation>各节点耗时(&amp;T)</translation>
    </message>
    <message>
        <source>Summar&amp;y…</source>
        <translation>摘要(&amp;Y)…</translation>
    </message>
    <message>
        <source>As O&amp;NNX text…</source>
        <translation>显示为 ONNX 文本(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Minimap</source>
        <translation>缩略图(&amp;M)</translation>
    </message>
    <message>
        <source>Run with new rand&amp;om inputs</source>
        <translation>用其他输入运行(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Inputs…</source>
        <translation>输入(&amp;I)…</translation>
    </message>
    <message>
        <source>Pro&amp;vider and custom operators…</source>
        <translation>提供程序和自定义算子(&amp;V)…</translation>
    </message>
    <message>
        <source>&amp;Compare with expected outputs…</source>
        <translation>与预期输出比较(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Export the outputs…</source>
        <translation>导出输出(&amp;E)…</translation>
    </message>
    <message>
        <source>Find the first &amp;NaN or infinity</source>
        <translation>查找首个 NaN 或无穷大(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Pin or unpin the value</source>
        <translation>固定或取消固定值(&amp;P)</translation>
    </message>
    <message>
        <source>Step &amp;forward</source>
        <translation>下一步(&amp;F)</translation>
    </message>
    <message>
        <source>Step &amp;back</source>
        <translation>上一步(&amp;B)</translation>
    </message>
    <message>
        <source>Cannot write %1: give it the suffix .png.</source>
        <translation>无法写入 %1：请使用后缀 .png。</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>System default</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>主题(&amp;T)：</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>语言(&amp;L)：</translation>
    </message>
    <message>
        <source>A new language takes effect after a restart. The translations were made by a language model.</source>
        <translation>新语言将在下次启动时生效。译文由语言模型生成。</translation>
    </message>
    <message>
        <source>Graft cannot look at values inside a %1 node.</source>
        <translation>Graft 无法查看 %1 节点内部的值。</translation>
    </message>
    <message>
        <source>The body of &apos;%1&apos; has too few outputs.</source>
        <translation>&apos;%1&apos; 的主体输出太少。</translation>
    </message>
    <message>
        <source>Inside a subgraph or a function, Graft can only show tensors whose type is known.</source>
        <translation>在子图或函数内部，Graft 只能显示类型已知的张量。</translation>
    </message>
    <message>
        <source>Nothing calls this function.</source>
        <translation>此函数未被调用。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; as %2</source>
        <translation>&apos;%1&apos;（%2）</translation>
    </message>
    <message>
        <source>%1 failed. %2</source>
        <translation>%1 失败。%2</translation>
    </message>
    <message>
        <source>It got %1.</source>
        <translation>它收到了 %1。</translation>
    </message>
    <message>
        <source>%1 keeps the shape of &apos;%2&apos;.</source>
        <translation>%1 保持 &apos;%2&apos; 的形状。</translation>
    </message>
    <message>
        <source>It follows from the rule of %1 for &apos;%2&apos; and its other inputs.</source>
        <translation>它由 %1 的规则根据 &apos;%2&apos; 及其他输入得出。</translation>
    </message>
    <message>
        <source>repeated along a new axis of %1</source>
        <translation>沿大小为 %1 的新轴重复</translation>
    </message>
    <message>
        <source>stretched from 1 to %1 on axis %2</source>
        <translation>在轴 %2 上从 1 扩展到 %1</translation>
    </message>
    <message>
        <source>  &apos;%1&apos; (%2) is %3.</source>
        <translation>  &apos;%1&apos; (%2) %3。</translation>
    </message>
    <message>
        <source>used for every element</source>
        <translation>用于每个元素</translation>
    </message>
    <message>
        <source>%1 works element by element, and keeps its inputs&apos; shape.</source>
        <translation>%1 逐元素计算，保持输入的形状。</translation>
    </message>
    <message>
        <source>%1 broadcasts: its inputs&apos; shapes line up from the right.</source>
        <translation>%1 进行广播：各输入的形状从右侧对齐。</translation>
    </message>
    <message>
        <source>%1 of %2 and %3: the shared dimension %4 is summed over.</source>
        <translation>对 %2 和 %3 做 %1：共同的大小 %4 经求和消去。</translation>
    </message>
    <message>
        <source>%1 transposed</source>
        <translation>%1 的转置</translation>
    </message>
    <message>
        <source>  %1 rows come from &apos;%2&apos;, and %3 columns from &apos;%4&apos;.</source>
        <translation>  %1 行来自 &apos;%2&apos;，%3 列来自 &apos;%4&apos;。</translation>
    </message>
    <message>
        <source>%1 keeps the batch, and its weight gives it %2 channels.</source>
        <translation>%1 保持批大小，其权重决定了 %2 个通道。</translation>
    </message>
    <message>
        <source>%1 keeps the batch and the %2 channels.</source>
        <translation>%1 保持批大小和 %2 个通道。</translation>
    </message>
    <message>
        <source>(%1 + padding %2 − kernel %3) / stride %4 + 1, rounded %5</source>
        <translation>(%1 + 填充 %2 − 核 %3) / 步长 %4 + 1，%5取整</translation>
    </message>
    <message>
        <source>up</source>
        <translation>向上</translation>
    </message>
    <message>
        <source>down</source>
        <translation>向下</translation>
    </message>
    <message>
        <source>%1 × stride %2</source>
        <translation>%1 × 步长 %2</translation>
    </message>
    <message>
        <source>%1 / stride %2, rounded up</source>
        <translation>%1 / 步长 %2，向上取整</translation>
    </message>
    <message>
        <source>(%1 − 1) × stride %2 + kernel %3 − padding %4</source>
        <translation>(%1 − 1) × 步长 %2 + 核 %3 − 填充 %4</translation>
    </message>
    <message>
        <source>  Axis %1: %2 = %3</source>
        <translation>  轴 %1：%2 = %3</translation>
    </message>
    <message>
        <source>  Axis %1 goes from %2 to %3.</source>
        <translation>  轴 %1 从 %2 变为 %3。</translation>
    </message>
    <message>
        <source>%1 has no axes, and noop_with_empty_axes: it reduces nothing.</source>
        <translation>%1 没有 axes，且设置了 noop_with_empty_axes：不做任何归约。</translation>
    </message>
    <message>
        <source>%1 reduces axes of %2, and leaves each with size 1.</source>
        <translation>%1 归约 %2 的若干轴，并将它们保留为大小 1。</translation>
    </message>
    <message>
        <source>%1 reduces axes of %2, and drops them.</source>
        <translation>%1 归约 %2 的若干轴，并去掉它们。</translation>
    </message>
    <message>
        <source>Transpose reorders the axes of %1.</source>
        <translation>Transpose 重排 %1 的各轴。</translation>
    </message>
    <message>
        <source>  Axis %1 (%2) was axis %3.</source>
        <translation>  轴 %1 (%2) 原为轴 %3。</translation>
    </message>
    <message>
        <source>Concat joins %1; their sizes add up on axis %2.</source>
        <translation>Concat 拼接 %1；它们在轴 %2 上的大小相加。</translation>
    </message>
    <message>
        <source>Reshape keeps the elements of %1 in order, and takes its shape from the values of &apos;%2&apos;.</source>
        <translation>Reshape 保持 %1 的元素顺序，形状取自 &apos;%2&apos; 的值。</translation>
    </message>
    <message>
        <source>Flatten multiplies the sizes of %1 before axis %2, and those from there on.</source>
        <translation>Flatten 将 %1 在轴 %2 之前的各大小相乘，再将从该轴起的各大小相乘。</translation>
    </message>
    <message>
        <source>Gather replaces axis %1 of %2 by the shape of its indices, %3.</source>
        <translation>Gather 将 %2 的轴 %1 替换为其索引的形状 %3。</translation>
    </message>
    <message>
        <source>Expand broadcasts to the shape that &apos;%1&apos; holds.</source>
        <translation>Expand 广播到 &apos;%1&apos; 所给的形状。</translation>
    </message>
    <message>
        <source>Squeeze drops axes of size 1 from %1.</source>
        <translation>Squeeze 从 %1 中去掉大小为 1 的轴。</translation>
    </message>
    <message>
        <source>Unsqueeze adds axes of size 1 to %1.</source>
        <translation>Unsqueeze 为 %1 添加大小为 1 的轴。</translation>
    </message>
    <message>
        <source>Shape gives one number for each axis of %1.</source>
        <translation>Shape 为 %1 的每个轴给出一个数。</translation>
    </message>
    <message>
        <source>It is the shape of the tensor in the %1 node.</source>
        <translation>它是 %1 节点中张量的形状。</translation>
    </message>
    <message>
        <source>It follows from the outputs of the %1 node&apos;s subgraphs.</source>
        <translation>它由 %1 的子图的输出得出。</translation>
    </message>
    <message>
        <source>The output shape of %1 depends on the values of its inputs, not only on their shapes.</source>
        <translation>%1 的形状取决于它读取的数值，而不是这些值的形状。</translation>
    </message>
    <message>
        <source>%1 changes the sizes of %2.</source>
        <translation>%1 改变 %2 的大小。</translation>
    </message>
    <message>
        <source>%1 is axis %2 of the input &apos;%3&apos;.</source>
        <translation>%1 是输入 &apos;%3&apos; 的轴 %2。</translation>
    </message>
    <message>
        <source>The shape is that of the stored tensor.</source>
        <translation>这是所存张量的形状。</translation>
    </message>
    <message>
        <source>The model declares this shape.</source>
        <translation>此形状由模型声明。</translation>
    </message>
    <message>
        <source>The model declares this shape. A name stands for a size that the caller chooses.</source>
        <translation>此形状由模型声明。名称代表由调用方决定的大小。</translation>
    </message>
    <message>
        <source>The value comes from outside this graph, and keeps its shape.</source>
        <translation>该值来自此图之外，形状不变。</translation>
    </message>
    <message>
        <source>%1 NaN and %2 infinite among %3</source>
        <translation>%1 个 NaN 和 %2 个无穷大（共 %3 个元素）</translation>
    </message>
    <message>
        <source>%1 NaN among %2</source>
        <translation>%1 个 NaN（共 %2 个元素）</translation>
    </message>
    <message>
        <source>%1 infinite among %2</source>
        <translation>%1 个无穷大（共 %2 个元素）</translation>
    </message>
    <message>
        <source>The input &apos;%1&apos; has %2.</source>
        <translation>输入 &apos;%1&apos; 含 %2。</translation>
    </message>
    <message>
        <source>%1 &apos;%2&apos; gives %3.</source>
        <translation>%1 &apos;%2&apos; 产生了 %3。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; already has %2.</source>
        <translation>&apos;%1&apos; 已含 %2。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is from %2 to %3.</source>
        <translation>&apos;%1&apos; 的范围是 %2 到 %3。</translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation>%1：%2 → %3</translation>
    </message>
    <message>
        <source>type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>%1 of %2 elements differ, by up to %3</source>
        <translation>%2 个元素中有 %1 个不同，最多相差 %3</translation>
    </message>
    <message>
        <source>name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>comes from another node</source>
        <translation>来自另一个节点</translation>
    </message>
    <message>
        <source>was &apos;%1&apos;</source>
        <translation>原为 &apos;%1&apos;</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>未设置</translation>
    </message>
    <message>
        <source>in %1 of &apos;%2&apos;</source>
        <translation>位于 &apos;%2&apos; 的 %1 中</translation>
    </message>
    <message>
        <source>operator</source>
        <translation>算子</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>input %1 comes from another node</source>
        <translation>输入 %1 来自另一个节点</translation>
    </message>
    <message>
        <source>input %1</source>
        <translation>输入 %1</translation>
    </message>
    <message>
        <source>outputs</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>the defaults of its attributes</source>
        <translation>其属性的默认值</translation>
    </message>
    <message>
        <source>in the function %1</source>
        <translation>位于函数 %1 中</translation>
    </message>
    <message>
        <source>Renamed: %1.</source>
        <translation>已重命名：%1。</translation>
    </message>
    <message>
        <source>The models have the same structure and weights.</source>
        <translation>结构和权重均相同。</translation>
    </message>
    <message>
        <source>%1 added, %2 removed, %3 changed.</source>
        <translation>新增 %1 项，移除 %2 项，更改 %3 项。</translation>
    </message>
    <message>
        <source>Nodes: %1 → %2. Weights: %3 → %4.</source>
        <translation>节点：%1 → %2。权重：%3 → %4。</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Opset</source>
        <translation>算子集</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>The first model does not run: %1</source>
        <translation>第一个模型无法运行：%1</translation>
    </message>
    <message>
        <source>The second model does not run: %1</source>
        <translation>第二个模型无法运行：%1</translation>
    </message>
    <message>
        <source>This value was not computed in this run.</source>
        <translation>本次运行未执行到此处。</translation>
    </message>
    <message numerus="yes">
        <source>Computed %n time(s).</source>
        <translation>
            <numerusform>已计算 %n 次。</numerusform>
        </translation>
    </message>
    <message>
        <source>Double-click the weight to see it.</source>
        <translation>双击权重即可查看。</translation>
    </message>
    <message>
        <source>Its type is not known.</source>
        <translation>其类型未知。</translation>
    </message>
    <message>
        <source>Was %1.</source>
        <translation>原为 %1。</translation>
    </message>
    <message>
        <source>Unchanged.</source>
        <translation>未变。</translation>
    </message>
    <message>
        <source>Changed by %1, from %2.</source>
        <translation>从 %2 变化了 %1。</translation>
    </message>
    <message>
        <source>%1 of %2 changed, by up to %3.</source>
        <translation>%2 个中有 %1 个改变，最多相差 %3。</translation>
    </message>
    <message>
        <source>The model no longer has this value.</source>
        <translation>它目前不在模型中。</translation>
    </message>
    <message>
        <source>%1: the class &apos;%2&apos; is number %3, and the model&apos;s classes are 0 to %4.</source>
        <translation>%1：类别 &apos;%2&apos; 的编号是 %3，而模型的类别是 0 到 %4。</translation>
    </message>
    <message>
        <source>%1: the class is missing (&apos;%2&apos;).</source>
        <translation>%1：缺少类别（&apos;%2&apos;）。</translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; is none of the classes %3.</source>
        <translation>%1：&apos;%2&apos; 不属于类别 %3。</translation>
    </message>
    <message>
        <source>Classes: %1.</source>
        <translation>类别：%1。</translation>
    </message>
    <message>
        <source>The column &apos;%1&apos; names %2 classes, and the model has %3. %4</source>
        <translation>列 &apos;%1&apos; 含 %2 个类别，而模型有 %3 个。%4</translation>
    </message>
    <message>
        <source>%1: the class %2 is not among the model&apos;s %3.</source>
        <translation>%1：类别 %2 不在模型的 %3 个类别之中。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has a 1 at the class that the column &apos;%2&apos; names.</source>
        <translation>&apos;%1&apos; 在列 &apos;%2&apos; 所指的类别处为 1。</translation>
    </message>
    <message>
        <source>No column is left to feed an input.</source>
        <translation>没有剩余的列可送入输入。</translation>
    </message>
    <message>
        <source>Not used: %1.</source>
        <translation>未使用：%1。</translation>
    </message>
    <message numerus="yes">
        <source>column(s) %1</source>
        <translation>
            <numerusform>列 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>It has no column &apos;%1&apos;, only the %2.</source>
        <translation>它没有列 &apos;%1&apos;，只有%2。</translation>
    </message>
    <message>
        <source>Skipped the index column.</source>
        <translation>已跳过索引列。</translation>
    </message>
    <message>
        <source>The table has one column too many. The first may be an index, or the last a label. Ignore one of them.</source>
        <translation>它多出一列。第一列可能是索引，或最后一列是标签：请忽略其中一列。</translation>
    </message>
    <message>
        <source>The table has no column for &apos;%1&apos;, so it is generated.</source>
        <translation>表格没有剩余的列给 &apos;%1&apos;，因此自动生成该输入。</translation>
    </message>
    <message>
        <source>No columns are named like the inputs &apos;%1&apos; and &apos;%2&apos;. Choose the columns for each of them.</source>
        <translation>输入 &apos;%1&apos; 和 &apos;%2&apos; 没有同名的列。请指定送入它们的列。</translation>
    </message>
    <message>
        <source>Any of the %1 may be the label. Choose the label column, or ignore one of them.</source>
        <translation>%1 都可能是标签。请忽略其中一列，或指明哪列是标签。</translation>
    </message>
    <message>
        <source>The table has one column too many. &apos;%1&apos; may be an index, or &apos;%2&apos; a label. Ignore one of them.</source>
        <translation>它多出一列。&apos;%1&apos; 可能是索引，或 &apos;%2&apos; 是标签：请忽略其中一列。</translation>
    </message>
    <message>
        <source>Input &apos;%1&apos;: %2</source>
        <translation>输入 &apos;%1&apos;：%2</translation>
    </message>
    <message>
        <source>Choose a file for it.</source>
        <translation>请为它选择文件。</translation>
    </message>
    <message>
        <source>%1 has no array &apos;%2&apos;. It has %3.</source>
        <translation>%1 没有数组 &apos;%2&apos;。它有 %3。</translation>
    </message>
    <message>
        <source>typed values</source>
        <translation>键入的值</translation>
    </message>
    <message>
        <source>The folder %1 has %2 inputs, and the model takes %3.</source>
        <translation>文件夹 %1 有 %2 个输入，而模型需要 %3 个。</translation>
    </message>
    <message>
        <source>No array of %1 is named like an input, such as &apos;%2&apos;. It has %3.</source>
        <translation>%1 中没有与输入（如 &apos;%2&apos;）同名的数组。它有 %3。</translation>
    </message>
    <message>
        <source>%1 holds one array, but the model has %2 inputs. Assign the file to one input.</source>
        <translation>%1 只含一个值，而模型有 %2 个输入。请把它指定给其中一个。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2, as in the data, instead of %3.</source>
        <translation>&apos;%1&apos; 按数据取 %2，而不是 %3。</translation>
    </message>
    <message>
        <source>There is a closing bracket without an opening one.</source>
        <translation>右括号没有对应的左括号。</translation>
    </message>
    <message>
        <source>The nested lists have different lengths: %1 and %2.</source>
        <translation>一个列表有 %1 项，而与之并列的另一个有 %2 项。</translation>
    </message>
    <message>
        <source>A bracket is not closed.</source>
        <translation>有括号未闭合。</translation>
    </message>
    <message>
        <source>It takes a %1, which only a .pb file can hold.</source>
        <translation>它需要 %1，只有 .pb 文件才能保存这种值。</translation>
    </message>
    <message>
        <source>It takes %1, and the values have the shape %2.</source>
        <translation>它需要 %1，而这些值的形状是 %2。</translation>
    </message>
    <message>
        <source>Read &apos;%1&apos; as %2, from %3.</source>
        <translation>已将 &apos;%1&apos; 按 %2 读取，原为 %3。</translation>
    </message>
    <message>
        <source>Converted &apos;%1&apos; from %2 to %3.</source>
        <translation>已将 &apos;%1&apos; 从 %2 转换为 %3。</translation>
    </message>
    <message>
        <source>Type its values, such as 1, 2, 3 or [[1, 2], [3, 4]].</source>
        <translation>请键入它的值，如 1, 2, 3 或 [[1, 2], [3, 4]]。</translation>
    </message>
    <message>
        <source>Lists and single values are mixed at the same level of brackets.</source>
        <translation>括号不能构成形状：列表和值并列出现。</translation>
    </message>
    <message numerus="yes">
        <source>The shape %1 cannot be filled with %n value(s).</source>
        <translation>
            <numerusform>%n 个值不能恰好填满 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>The input &apos;%1&apos; would have the shape %2, which is too large to generate.</source>
        <translation>输入 &apos;%1&apos; 的形状将是 %2，太大而无法生成。</translation>
    </message>
    <message>
        <source>Graft cannot generate values of type %1 for the input &apos;%2&apos;.</source>
        <translation>Graft 无法为输入 &apos;%2&apos; 生成 %1 类型的值。</translation>
    </message>
    <message>
        <source>The folder %1 has no images.</source>
        <translation>文件夹 %1 中没有图片。</translation>
    </message>
    <message>
        <source>Cannot read the image %1: %2.</source>
        <translation>无法读取图片 %1：%2。</translation>
    </message>
    <message>
        <source>It takes %1, which is not the shape of an image.</source>
        <translation>它需要 %1，这不是图片的形状。</translation>
    </message>
    <message>
        <source>It takes %1, which as %2 has %3 channels. An image has 1, 3 or 4.</source>
        <translation>它需要 %1，按 %2 有 %3 个通道。图片只有 1、3 或 4 个通道。</translation>
    </message>
    <message>
        <source>There are %1 normalization values for %2 channels.</source>
        <translation>用于归一化的数有 %1 个，而通道有 %2 个。</translation>
    </message>
    <message>
        <source>%1 is not the shape of an image.</source>
        <translation>%1 不是图片的形状。</translation>
    </message>
    <message>
        <source>The standard deviation must not be 0.</source>
        <translation>标准差不能为 0。</translation>
    </message>
    <message>
        <source>gray</source>
        <translation>灰度</translation>
    </message>
    <message>
        <source>The first row is 0, 1, 2…, which may be pandas&apos; column numbers. Specify whether the table has a header.</source>
        <translation>它的第一行是 0、1、2…，与 pandas 的列编号相同。请指明它是否有表头。</translation>
    </message>
    <message numerus="yes">
        <source>The input &apos;%1&apos; takes %2, but each row has %n value(s).</source>
        <translation>
            <numerusform>输入 &apos;%1&apos; 需要 %2，每行 %n 个值不能恰好填满它。</numerusform>
        </translation>
    </message>
    <message>
        <source>The model takes %1 rows at a time, and the table has %2.</source>
        <translation>模型每次需要 %1 行，而表格有 %2 行。</translation>
    </message>
    <message>
        <source>Only the first %1 of %2 rows are used.</source>
        <translation>只使用 %2 行中的前 %1 行。</translation>
    </message>
    <message>
        <source>Cannot read %1. %2</source>
        <translation>无法读取 %1。%2</translation>
    </message>
    <message>
        <source>Cannot use %1. %2</source>
        <translation>无法使用 %1。%2</translation>
    </message>
    <message>
        <source>Row %1 of &apos;%2&apos; holds %3.</source>
        <translation>&apos;%2&apos; 的第 %1 行含有 %3。</translation>
    </message>
    <message>
        <source>Row %1 of &apos;%2&apos; has the class %3, and the model&apos;s classes are 0 to %4.</source>
        <translation>&apos;%2&apos; 第 %1 行的类别是 %3，而模型的类别是 0 到 %4。</translation>
    </message>
    <message>
        <source>The model has no input with a row for each sample.</source>
        <translation>模型没有每个样本占一行的输入。</translation>
    </message>
    <message>
        <source>The data has no values for the input &apos;%1&apos;.</source>
        <translation>数据中没有用于输入 &apos;%1&apos; 的内容。</translation>
    </message>
    <message>
        <source>The data has no &apos;%1&apos;, so all samples have the same weight.</source>
        <translation>数据中没有 &apos;%1&apos;，因此所有样本权重相同。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has %2 rows, and &apos;%3&apos; has %4.</source>
        <translation>&apos;%1&apos; 有 %2 行，而 &apos;%3&apos; 有 %4 行。</translation>
    </message>
    <message>
        <source>Graft cannot train with the type %1 of the input &apos;%2&apos;.</source>
        <translation>Graft 无法用 &apos;%2&apos; 中 %1 类型的值进行训练。</translation>
    </message>
    <message>
        <source>The model has no loss &apos;%1&apos;. Add one first.</source>
        <translation>模型没有损失 &apos;%1&apos;。请先添加。</translation>
    </message>
    <message>
        <source>The epochs and the batch size must be at least 1.</source>
        <translation>轮数和批大小至少为 1。</translation>
    </message>
    <message>
        <source>The learning rate must be positive.</source>
        <translation>学习率必须为正数。</translation>
    </message>
    <message>
        <source>The validation share must be at least 0 and below 1.</source>
        <translation>验证集比例必须不小于 0 且小于 1。</translation>
    </message>
    <message>
        <source>loss %1</source>
        <translation>损失 %1</translation>
    </message>
    <message>
        <source>Too few of the %1 rows are left to train on.</source>
        <translation>%1 行中剩下用于训练的太少。</translation>
    </message>
    <message>
        <source>The model&apos;s batch is fixed, so the batch size is %1.</source>
        <translation>模型的批维度是固定的，因此批大小为 %1。</translation>
    </message>
    <message>
        <source>Graft has no gradient for its input %1, &apos;%2&apos;.</source>
        <translation>Graft 无法对它的输入 %1（&apos;%2&apos;）求梯度。</translation>
    </message>
    <message>
        <source>It may run in training mode.</source>
        <translation>它可能以训练模式运行。</translation>
    </message>
    <message>
        <source>Inlined the functions first.</source>
        <translation>已先内联函数。</translation>
    </message>
    <message numerus="yes">
        <source>Expanded %n node(s) first, by ONNX&apos;s definition.</source>
        <translation>
            <numerusform>已先按 ONNX 的定义展开 %n 个节点。</numerusform>
        </translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2, and only floats have gradients.</source>
        <translation>&apos;%1&apos; 是 %2，而只有浮点数才有梯度。</translation>
    </message>
    <message>
        <source>The %1 node &apos;%2&apos; is on the path to the loss. %3</source>
        <translation>%1 节点 &apos;%2&apos; 位于通往损失的路径上。%3</translation>
    </message>
    <message>
        <source>The loss does not depend on %1, or is piecewise constant in it.</source>
        <translation>损失不随 %1 变化，或只是阶跃式变化。</translation>
    </message>
    <message>
        <source>The loss does not depend on %1, or is piecewise constant in it, so that gradient is 0.</source>
        <translation>损失不随 %1 变化，或只是阶跃式变化，因此该梯度为 0。</translation>
    </message>
    <message>
        <source>Graft has no gradient for %1.</source>
        <translation>Graft 无法对 %1 求梯度。</translation>
    </message>
    <message>
        <source>The %1 node &apos;%2&apos; blocks its gradient.</source>
        <translation>%1 &apos;%2&apos; 位于它和损失之间。</translation>
    </message>
    <message>
        <source>The loss does not depend on this weight.</source>
        <translation>损失的梯度传不到此权重。</translation>
    </message>
    <message>
        <source>Graft has no gradient through its statistics.</source>
        <translation>Graft 无法经由它的统计量求梯度。</translation>
    </message>
    <message>
        <source>The node &apos;%1&apos; has no subgraph &apos;%2&apos;.</source>
        <translation>节点 &apos;%1&apos; 没有子图 &apos;%2&apos;。</translation>
    </message>
    <message>
        <source>The model has no subgraph &apos;%1&apos;. A subgraph&apos;s path consists of pairs of a node and an attribute.</source>
        <translation>模型没有 &apos;%1&apos;。子图的路径由成对的节点和属性组成。</translation>
    </message>
    <message>
        <source>Graft cannot make values of type %1.</source>
        <translation>Graft 无法创建 %1 类型的值。</translation>
    </message>
    <message>
        <source>%1 does not fit the type %2.</source>
        <translation>%1 无法用类型 %2 表示。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a number.</source>
        <translation>&apos;%1&apos; 不是数字。</translation>
    </message>
    <message>
        <source>Graft cannot make a tensor of type %1.</source>
        <translation>Graft 无法创建 %1 类型的张量。</translation>
    </message>
    <message>
        <source>Complex numbers do not fit the type %1.</source>
        <translation>复数无法用类型 %1 表示。</translation>
    </message>
    <message>
        <source>At element %1: %2</source>
        <translation>在元素 %1 处：%2</translation>
    </message>
    <message>
        <source>The model uses opset %1, and this needs opset %2 or later.</source>
        <translation>模型使用算子集 %1，而此操作需要算子集 %2 或更高版本。</translation>
    </message>
    <message>
        <source>The function &apos;%1&apos; is recursive, which ONNX forbids.</source>
        <translation>函数 &apos;%1&apos; 是递归的，ONNX 不允许这样。</translation>
    </message>
    <message>
        <source>Functions call each other more than %1 deep.</source>
        <translation>函数相互调用的深度超过 %1 层。</translation>
    </message>
    <message>
        <source>With its functions expanded, the model has more than %1 nodes.</source>
        <translation>展开函数后，模型的节点超过 %1 个。</translation>
    </message>
    <message>
        <source>A graph with sparse initializers cannot be inlined.</source>
        <translation>含稀疏初始化器的图无法内联。</translation>
    </message>
    <message numerus="yes">
        <source>graph of %n node(s)</source>
        <translation>
            <numerusform>含 %n 个节点的图</numerusform>
        </translation>
    </message>
    <message>
        <source>sparse %1</source>
        <translation>稀疏 %1</translation>
    </message>
    <message>
        <source>… %1 in all</source>
        <translation>… 共 %1 个</translation>
    </message>
    <message>
        <source>scale %1, zero point %2</source>
        <translation>缩放因子 %1，零点 %2</translation>
    </message>
    <message>
        <source>a scale for each block of %1 on axis %2</source>
        <translation>轴 %2 上每 %1 个元素一个缩放因子</translation>
    </message>
    <message>
        <source>a scale for each of %1 channels on axis %2</source>
        <translation>轴 %2 上 %1 个通道各一个缩放因子</translation>
    </message>
    <message>
        <source>Element %1 is NaN, which cannot be quantized.</source>
        <translation>元素 %1 是 NaN，无法量化。</translation>
    </message>
    <message>
        <source>The file %1 does not exist.</source>
        <translation>文件 %1 不存在。</translation>
    </message>
    <message>
        <source>%1 is a folder, not a file.</source>
        <translation>%1 是文件夹，不是文件。</translation>
    </message>
    <message>
        <source>%1 is not a regular file.</source>
        <translation>%1 不是普通文件。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>Cannot read %1 at byte %2: %3.</source>
        <translation>无法在字节 %2 处读取 %1：%3。</translation>
    </message>
    <message>
        <source>the file ends there</source>
        <translation>文件到此结束</translation>
    </message>
    <message>
        <source>Another program changed %1 after it was opened, so its weights can no longer be read. Reload it.</source>
        <translation>%1 打开后已被其他程序更改，无法再读取其权重。请重新加载。</translation>
    </message>
    <message>
        <source>The sparse tensor has %1 values and %2 indices.</source>
        <translation>稀疏张量有 %1 个值和 %2 个索引。</translation>
    </message>
    <message>
        <source>Index %1 of the sparse tensor lies outside its shape.</source>
        <translation>稀疏张量的索引 %1 超出了其形状。</translation>
    </message>
    <message>
        <source>The model has no weight &apos;%1&apos; at present.</source>
        <translation>模型目前没有权重 &apos;%1&apos;。</translation>
    </message>
    <message>
        <source>The tensor does not hold the elements of %1.</source>
        <translation>张量所含的元素与 %1 不符。</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 个</translation>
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
        <translation>标量</translation>
    </message>
    <message>
        <source>The file is truncated, or is not a TensorProto.</source>
        <translation>它不完整，或不是 TensorProto。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>它是空的。</translation>
    </message>
    <message>
        <source>Its name must end in .npy, .npz, .pb or .csv.</source>
        <translation>其名称必须以 .npy、.npz、.pb 或 .csv 结尾。</translation>
    </message>
    <message>
        <source>The name %1 must end in .npy, .npz, .pb or .csv.</source>
        <translation>名称 %1 必须以 .npy、.npz、.pb 或 .csv 结尾。</translation>
    </message>
    <message>
        <source>Only an .npz file can hold several tensors.</source>
        <translation>只有 .npz 文件能保存多个张量。</translation>
    </message>
    <message>
        <source>Cannot write %1: it belongs to a Hugging Face cache. Save it under another name.</source>
        <translation>无法写入 %1：它属于 Hugging Face 缓存。请用其他名称保存。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
        <source>The cell is empty.</source>
        <translation>单元格为空。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; uses a different decimal mark from the rest of the table.</source>
        <translation>&apos;%1&apos; 的小数点符号与表格其余部分不同。</translation>
    </message>
    <message>
        <source>The external data&apos;s %1 is &apos;%2&apos;, which is not a valid number of bytes.</source>
        <translation>外部数据的 %1 是 &apos;%2&apos;，这不是有效的字节数。</translation>
    </message>
    <message>
        <source>The data file %1 is missing.</source>
        <translation>缺少数据文件 %1。</translation>
    </message>
    <message>
        <source>The data file %1 is outside the model&apos;s folder, so it is not read.</source>
        <translation>数据文件 %1 位于模型文件夹之外，因此不予读取。</translation>
    </message>
    <message>
        <source>The tensor has the invalid shape %1.</source>
        <translation>张量的形状 %1 不合法。</translation>
    </message>
    <message>
        <source>The data file %1 is truncated: it has only %2 bytes.</source>
        <translation>数据文件 %1 不完整：只有 %2 字节。</translation>
    </message>
    <message>
        <source>The data is marked as external, but no file is named.</source>
        <translation>数据被标记为外部数据，但未指定文件。</translation>
    </message>
    <message>
        <source>The data is marked as external, but is also stored in the model.</source>
        <translation>数据被标记为外部数据，但同时也存储在模型中。</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 是空的。</translation>
    </message>
    <message>
        <source>%1 is not valid JSON: %2, at line %3, column %4.</source>
        <translation>%1 不是有效的 JSON：%2，位于第 %3 行第 %4 列。</translation>
    </message>
    <message>
        <source>In %1, the name &apos;%2&apos; exceeds the limit of %3 bytes.</source>
        <translation>在 %1 中，名称 &apos;%2&apos; 超过了 %3 字节的上限。</translation>
    </message>
    <message>
        <source>In %1, &apos;%2&apos; exceeds the limit of %3 dimensions.</source>
        <translation>在 %1 中，&apos;%2&apos; 超过了 %3 个维度的上限。</translation>
    </message>
    <message>
        <source>%1 nests its subgraphs or types too deeply, at byte %2.</source>
        <translation>%1 的子图或类型嵌套过深，位于字节 %2 处。</translation>
    </message>
    <message>
        <source>%1 exceeds the limit of %2 nodes.</source>
        <translation>%1 超过了 %2 个节点的上限。</translation>
    </message>
    <message>
        <source>%1 exceeds the limit of %2 protobuf messages, at byte %3.</source>
        <translation>%1 超过了 %2 个组成部分的上限，位于字节 %3 处。</translation>
    </message>
    <message>
        <source>%1 is not an ONNX model.</source>
        <translation>%1 不是 ONNX 模型。</translation>
    </message>
    <message>
        <source>%1 is not an ONNX model: it looks like %2.</source>
        <translation>%1 不是 ONNX 模型：它看起来是 %2。</translation>
    </message>
    <message>
        <source>%1 holds no graph. It is truncated, or is not an ONNX model.</source>
        <translation>%1 不含图：它不完整，或不是 ONNX 模型。</translation>
    </message>
    <message>
        <source>%1 is truncated: it ends after %2 bytes, in the middle of the part that starts at byte %3.</source>
        <translation>%1 不完整：它在 %2 字节后结束，而从字节 %3 开始的部分尚未完结。</translation>
    </message>
    <message>
        <source>%1 is damaged at byte %2, or is not an ONNX model.</source>
        <translation>%1 在字节 %2 处损坏，或不是 ONNX 模型。</translation>
    </message>
    <message>
        <source>a Git LFS pointer; fetch the real file with &apos;git lfs pull&apos;</source>
        <translation>Git LFS 指针；请用 &apos;git lfs pull&apos; 获取真正的文件</translation>
    </message>
    <message>
        <source>ONNX&apos;s text syntax; give the file the suffix .onnxtxt</source>
        <translation>ONNX 文本语法；请将文件后缀改为 .onnxtxt</translation>
    </message>
    <message>
        <source>ONNX&apos;s textproto form; give the file the suffix .textproto</source>
        <translation>ONNX 的 textproto 格式；请将文件后缀改为 .textproto</translation>
    </message>
    <message>
        <source>an HTML page or XML; the download may have failed</source>
        <translation>HTML 页面或 XML；下载可能失败了</translation>
    </message>
    <message>
        <source>JSON text; if that is a model, give the file the suffix .json</source>
        <translation>JSON 文本；如果它是模型，请将文件后缀改为 .json</translation>
    </message>
    <message>
        <source>a PyTorch checkpoint; export it with torch.onnx.export</source>
        <translation>PyTorch 检查点；请用 torch.onnx.export 导出</translation>
    </message>
    <message>
        <source>a ZIP archive, such as a PyTorch checkpoint</source>
        <translation>ZIP 归档，例如 PyTorch 检查点</translation>
    </message>
    <message>
        <source>a Python pickle, such as an older PyTorch checkpoint</source>
        <translation>Python pickle，例如较旧的 PyTorch 检查点</translation>
    </message>
    <message>
        <source>a TensorFlow Lite (TFLite) model</source>
        <translation>TensorFlow Lite (TFLite) 模型</translation>
    </message>
    <message>
        <source>a model in ONNX Runtime&apos;s own .ort format</source>
        <translation>ONNX Runtime 专用的 .ort 格式模型</translation>
    </message>
    <message>
        <source>a safetensors file, which holds weights but no graph</source>
        <translation>safetensors 文件，只含权重而没有图</translation>
    </message>
    <message>
        <source>a GGUF file, which holds weights but no graph</source>
        <translation>GGUF 文件，只含权重而没有图</translation>
    </message>
    <message>
        <source>an HDF5 file, such as a Keras model</source>
        <translation>HDF5 文件，例如 Keras 模型</translation>
    </message>
    <message>
        <source>a gzip archive; unpack it first</source>
        <translation>gzip 压缩包；请先解压</translation>
    </message>
    <message>
        <source>a single tensor, which can be used as a model&apos;s input</source>
        <translation>单个张量，可用作模型的输入</translation>
    </message>
    <message>
        <source>It is not a NumPy array.</source>
        <translation>它不是 NumPy 数组。</translation>
    </message>
    <message>
        <source>Its header is truncated.</source>
        <translation>它的文件头不完整。</translation>
    </message>
    <message>
        <source>It is not a plain array of numbers or strings.</source>
        <translation>它不是普通的数字或字符串数组。</translation>
    </message>
    <message>
        <source>It holds pickled Python objects, which Graft does not load.</source>
        <translation>它含有 pickle 序列化的 Python 对象，Graft 不加载这类对象。</translation>
    </message>
    <message>
        <source>Its type &apos;%1&apos; has no counterpart in ONNX.</source>
        <translation>它的类型 &apos;%1&apos; 在 ONNX 中没有对应类型。</translation>
    </message>
    <message>
        <source>It is truncated: it has too few bytes for the shape %1.</source>
        <translation>它不完整：字节数不足以构成形状 %1。</translation>
    </message>
    <message>
        <source>It is truncated, or is not an .npz archive.</source>
        <translation>它不完整，或不是 .npz 归档。</translation>
    </message>
    <message>
        <source>It unpacks to more than %1.</source>
        <translation>它解压后超过 %1。</translation>
    </message>
    <message>
        <source>In the array &apos;%1&apos;: %2</source>
        <translation>在数组 &apos;%1&apos; 中：%2</translation>
    </message>
    <message>
        <source>It holds no NumPy arrays.</source>
        <translation>它不含 NumPy 数组。</translation>
    </message>
    <message>
        <source>The weights are in %1, which must stay beside the model.</source>
        <translation>权重位于 %1，该文件必须与模型放在一起。</translation>
    </message>
    <message>
        <source>%1 The saved model still refers to it.</source>
        <translation>%1 保存的模型仍引用它。</translation>
    </message>
    <message>
        <source>Cannot write %1: even without its weights the model is over ONNX&apos;s limit of 2 GB.</source>
        <translation>无法写入 %1：即使不含权重，模型也超过了 ONNX 的 2 GB 上限。</translation>
    </message>
    <message>
        <source>It has no rows of values.</source>
        <translation>它没有数据行。</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n line(s) above the table.</source>
        <translation>
            <numerusform>已跳过表格上方的 %n 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: the mark in &apos;%2&apos; may be a decimal mark or a thousands separator. Specify the decimal mark.</source>
        <translation>%1：&apos;%2&apos; 中的符号可能是小数点，也可能是千位分隔符。请指明小数点符号。</translation>
    </message>
    <message>
        <source>The decimal mark is a comma.</source>
        <translation>小数点符号是逗号。</translation>
    </message>
    <message>
        <source>Most lines have fewer cells than the first lines, which have %1.</source>
        <translation>它的大多数行少于开头几行的 %1 个单元格。</translation>
    </message>
    <message numerus="yes">
        <source>Line %1 has %n cell(s), and the other lines have %2.</source>
        <translation>
            <numerusform>第 %1 行有 %n 个单元格，而其他行有 %2 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1, column %2</source>
        <translation>第 %1 行第 %2 列</translation>
    </message>
    <message>
        <source>A map needs one number or text for each key.</source>
        <translation>映射的每个键都需要一个数字或文本。</translation>
    </message>
    <message>
        <source>Cannot read %1. It is truncated, or holds no %2.</source>
        <translation>无法读取 %1。它不完整，或不含 %2。</translation>
    </message>
    <message>
        <source>The helper program %1 crashed or was killed. It will be restarted when it is needed.</source>
        <translation>辅助程序 %1 已崩溃或被终止。下一个任务会重新启动它。</translation>
    </message>
    <message>
        <source>The helper program %1 exited with status %2. It will be restarted when it is needed.</source>
        <translation>辅助程序 %1 以状态 %2 退出。下一个任务会重新启动它。</translation>
    </message>
    <message>
        <source>The helper program %1 cannot be started: %2.</source>
        <translation>无法启动辅助程序 %1：%2。</translation>
    </message>
    <message>
        <source>The helper program %1 took too long, and was stopped.</source>
        <translation>辅助程序 %1 耗时过长，已被停止。</translation>
    </message>
    <message>
        <source>The helper program %1 stopped responding, and was ended.</source>
        <translation>辅助程序 %1 不再响应，已被停止。</translation>
    </message>
    <message>
        <source>Graphviz could not lay out a part of the graph.</source>
        <translation>Graphviz 无法对图的某一部分进行布局。</translation>
    </message>
    <message numerus="yes">
        <source>%n value(s)</source>
        <translation>
            <numerusform>%n 个值</numerusform>
        </translation>
    </message>
    <message>
        <source>not defined</source>
        <translation>未定义</translation>
    </message>
    <message>
        <source>from outside</source>
        <translation>来自外部</translation>
    </message>
    <message>
        <source>computed</source>
        <translation>计算得出</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) ›</source>
        <translation>
            <numerusform>%n 个节点 ›</numerusform>
        </translation>
    </message>
    <message>
        <source>function</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 项</translation>
    </message>
    <message>
        <source>Part of the graph is placed without Graphviz. %1</source>
        <translation>图的一部分未使用 Graphviz 布局。%1</translation>
    </message>
    <message>
        <source>%1 must be a JSON object.</source>
        <translation>%1 不是对象。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not an element type.</source>
        <translation>&apos;%1&apos; 不是元素类型。</translation>
    </message>
    <message>
        <source>%1 must have one condition.</source>
        <translation>%1 必须有一个条件。</translation>
    </message>
    <message>
        <source>It needs a newer version of Graft.</source>
        <translation>它需要更新版本的 Graft。</translation>
    </message>
    <message>
        <source>%1, step %2</source>
        <translation>%1，第 %2 步</translation>
    </message>
    <message>
        <source>It has no steps.</source>
        <translation>它没有步骤。</translation>
    </message>
    <message>
        <source>Not checked, since verification is turned off.</source>
        <translation>未检查，因为校验已关闭。</translation>
    </message>
    <message>
        <source>The model is unchanged.</source>
        <translation>模型未改变。</translation>
    </message>
    <message>
        <source>Step %1 (%2): %3</source>
        <translation>第 %1 步（%2）：%3</translation>
    </message>
    <message numerus="yes">
        <source>Stored %n shape(s).</source>
        <translation>
            <numerusform>已存储 %n 个形状。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stripped %n shape(s).</source>
        <translation>
            <numerusform>已清除 %n 个形状。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Kept %n shape(s) after custom operators, which cannot be inferred.</source>
        <translation>
            <numerusform>保留了自定义算子之后的 %n 个形状，它们无法从别处得知。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stripped %n doc string(s).</source>
        <translation>
            <numerusform>已清除 %n 个文档字符串。</numerusform>
        </translation>
    </message>
    <message>
        <source>Store shapes</source>
        <translation>存储形状</translation>
    </message>
    <message>
        <source>Writes the inferred type of every intermediate value into the model.</source>
        <translation>将每个中间值推断出的类型写入模型。</translation>
    </message>
    <message>
        <source>Strip shapes</source>
        <translation>清除形状</translation>
    </message>
    <message>
        <source>Drops the declared types of intermediate values.</source>
        <translation>去掉中间值的声明类型。</translation>
    </message>
    <message>
        <source>Strip doc strings</source>
        <translation>清除文档字符串</translation>
    </message>
    <message>
        <source>Drops all doc strings, and PyTorch&apos;s stack traces, which may hold private paths.</source>
        <translation>去掉所有文档字符串，以及可能含私人路径的 PyTorch 堆栈跟踪。</translation>
    </message>
    <message>
        <source>Inlining the functions would create over %1 nodes.</source>
        <translation>内联后，这些函数的节点将超过 %1 个。</translation>
    </message>
    <message>
        <source>No function is called.</source>
        <translation>没有函数被调用。</translation>
    </message>
    <message numerus="yes">
        <source>Inlined %n call(s).</source>
        <translation>
            <numerusform>已内联 %n 处调用。</numerusform>
        </translation>
    </message>
    <message>
        <source>Inline functions</source>
        <translation>内联函数</translation>
    </message>
    <message>
        <source>Replaces each call of a local function by the function&apos;s nodes.</source>
        <translation>将每处对本地函数的调用替换为该函数的节点。</translation>
    </message>
    <message>
        <source>No two nodes share a name.</source>
        <translation>没有重名的节点。</translation>
    </message>
    <message numerus="yes">
        <source>Renamed %n node(s).</source>
        <translation>
            <numerusform>已重命名 %n 个节点。</numerusform>
        </translation>
    </message>
    <message>
        <source>Name the nodes</source>
        <translation>为节点命名</translation>
    </message>
    <message>
        <source>Gives every node a unique name, based on its operator if it has none.</source>
        <translation>为每个节点指定唯一的名称；没有名称的按其算子命名。</translation>
    </message>
    <message>
        <source>Make node names unique</source>
        <translation>使节点名称唯一</translation>
    </message>
    <message>
        <source>Adds a suffix to repeated node names, which ONNX Runtime refuses.</source>
        <translation>为重复的节点名称添加后缀，ONNX Runtime 不接受重名。</translation>
    </message>
    <message>
        <source>Also name the nodes that have no name, after their operator.</source>
        <translation>同时按算子为没有名称的节点命名。</translation>
    </message>
    <message numerus="yes">
        <source>Removed %n node(s).</source>
        <translation>
            <numerusform>已移除 %n 个节点。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed %n initializer(s).</source>
        <translation>
            <numerusform>已移除 %n 个初始化器。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed %n function(s).</source>
        <translation>
            <numerusform>已移除 %n 个函数。</numerusform>
        </translation>
    </message>
    <message>
        <source>Everything in the model is used.</source>
        <translation>模型中没有未使用的部分。</translation>
    </message>
    <message>
        <source>Remove unused parts</source>
        <translation>移除未使用的部分</translation>
    </message>
    <message>
        <source>Drops the nodes, weights and functions that no output needs.</source>
        <translation>去掉任何输出都不需要的节点、权重和函数。</translation>
    </message>
    <message>
        <source>The nodes cannot be sorted: &apos;%1&apos; is part of a cycle.</source>
        <translation>无法对节点排序：&apos;%1&apos; 处于环中。</translation>
    </message>
    <message>
        <source>The nodes are sorted already.</source>
        <translation>节点已经有序。</translation>
    </message>
    <message numerus="yes">
        <source>Sorted the nodes of %n graph(s).</source>
        <translation>
            <numerusform>已对 %n 个图的节点排序。</numerusform>
        </translation>
    </message>
    <message>
        <source>Sort the nodes</source>
        <translation>节点排序</translation>
    </message>
    <message>
        <source>Lists every node after those that it reads from, as ONNX requires, and otherwise keeps their order.</source>
        <translation>按 ONNX 的要求，将每个节点排在它所读取的节点之后，其余顺序不变。</translation>
    </message>
    <message>
        <source>Graft supports the opsets from %1 to %2, so it cannot convert to %3.</source>
        <translation>Graft 可转换到算子集 %1 至 %2，不能转换到 %3。</translation>
    </message>
    <message>
        <source>The model is at opset %1 already.</source>
        <translation>模型已使用算子集 %1。</translation>
    </message>
    <message>
        <source>The model cannot be converted to opset %1. %2</source>
        <translation>无法将模型转换到算子集 %1。%2</translation>
    </message>
    <message numerus="yes">
        <source>Converted from opset %1 to %2, which affects %n node(s).</source>
        <translation>
            <numerusform>已从算子集 %1 转换到 %2，其中 %n 个节点的算子版本不同。</numerusform>
        </translation>
    </message>
    <message>
        <source>Raised the IR version to %1.</source>
        <translation>已将 IR 版本升至 %1。</translation>
    </message>
    <message>
        <source>Convert to opset %1</source>
        <translation>转换到算子集 %1</translation>
    </message>
    <message>
        <source>Convert the opset</source>
        <translation>转换算子集</translation>
    </message>
    <message>
        <source>Converts the model to a newer or older opset. An operator that the opset lacks is expanded.</source>
        <translation>将模型升级或降级到另一个算子集。该算子集缺少的算子会用其他算子展开。</translation>
    </message>
    <message>
        <source>The version of the standard domain, from 7 on.</source>
        <translation>标准域的版本，7 或更高。</translation>
    </message>
    <message numerus="yes">
        <source>Limited %n constant(s) to ±65504, the range of float16.</source>
        <translation>
            <numerusform>已将 %n 个常量限制在 float16 的范围 ±65504 内。</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 &apos;%2&apos; reaches %3, which overflows float16, although the CPU runtime would hide that. Add it and the nodes that read it to the option &apos;keep&apos;.</source>
        <translation>%1 &apos;%2&apos; 达到 %3，会使 float16 溢出，尽管 CPU 运行时会掩盖这一点。请在 keep 中列出它以及读取它的节点。</translation>
    </message>
    <message>
        <source>Not all intermediate values could be checked against the range of float16: %1</source>
        <translation>未能检查所有中间值是否在 float16 范围内：%1</translation>
    </message>
    <message>
        <source>The loss &apos;%1&apos; keeps its type, since squares overflow float16.</source>
        <translation>损失 &apos;%1&apos; 保持原类型，因为平方会使 float16 溢出。</translation>
    </message>
    <message>
        <source>No node or operator is called %1.</source>
        <translation>没有名为 %1 的节点或算子。</translation>
    </message>
    <message>
        <source>All floats are %1 already.</source>
        <translation>所有浮点数已是 %1。</translation>
    </message>
    <message>
        <source>ONNX Runtime lacks %1 in float64, so those nodes keep their type, with Casts around them.</source>
        <translation>ONNX Runtime 没有 float64 的 %1，因此这些节点保持原类型，并在前后加上 Cast。</translation>
    </message>
    <message>
        <source>Convert to %1</source>
        <translation>转换为 %1</translation>
    </message>
    <message>
        <source>To</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>The type for all floats.</source>
        <translation>所有浮点数要采用的类型。</translation>
    </message>
    <message>
        <source>Convert the precision</source>
        <translation>转换精度</translation>
    </message>
    <message>
        <source>Converts all floats to another type. For float16 it also checks the range of every intermediate value.</source>
        <translation>将所有浮点数改为另一种类型。对 float16 还会检查每个中间值的范围。</translation>
    </message>
    <message>
        <source>Keep inputs and outputs</source>
        <translation>保留输入和输出</translation>
    </message>
    <message>
        <source>Inputs and outputs keep their types, through Cast nodes.</source>
        <translation>通过 Cast 保持其类型不变。</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Nodes or operators that keep their old type.</source>
        <translation>继续以原类型计算的节点或算子。</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>容差</translation>
    </message>
    <message>
        <source>ONNX has no expansion for it, or the expansion needs types that are not known.</source>
        <translation>ONNX 没有用更简单的算子定义它，或该定义所需的类型未知。</translation>
    </message>
    <message>
        <source>ONNX defines it by operators that need opset %1. %2</source>
        <translation>ONNX 用于定义它的算子需要算子集 %1。%2</translation>
    </message>
    <message>
        <source>The model has no such operator.</source>
        <translation>模型没有这样的算子。</translation>
    </message>
    <message>
        <source>Expand operators</source>
        <translation>展开算子</translation>
    </message>
    <message>
        <source>Replaces composite operators by simpler ones: those that ONNX defines by a function, the composite reductions, Expand and Trilu.</source>
        <translation>用更简单的算子替换复合算子：ONNX 以函数定义的算子、复合归约、Expand 和 Trilu。</translation>
    </message>
    <message>
        <source>Operators</source>
        <translation>算子</translation>
    </message>
    <message>
        <source>The operators to expand. By default, all but the most common, such as Relu and Softmax.</source>
        <translation>要展开哪些；默认为除 Relu、Softmax 等最常见算子之外的全部。</translation>
    </message>
    <message>
        <source>Sqrt, Log and Exp take no integers.</source>
        <translation>Sqrt、Log 和 Exp 不接受整数。</translation>
    </message>
    <message>
        <source>Its expansion needs numeric inputs and opset 9.</source>
        <translation>这需要数值类型，以及算子集 9 的 ConstantOfShape。</translation>
    </message>
    <message>
        <source>Its length is not positive.</source>
        <translation>它的长度不是正数。</translation>
    </message>
    <message>
        <source>Before opset 11, this needs a fixed length that is not too large.</source>
        <translation>在算子集 11 之前，这需要固定且适中的长度。</translation>
    </message>
    <message>
        <source>The last axis of its input is not known to be 1 or 2.</source>
        <translation>无法确定其输入的最后一个轴为 1 或 2。</translation>
    </message>
    <message>
        <source>The model has no DFT or STFT node.</source>
        <translation>模型没有 DFT 或 STFT 节点。</translation>
    </message>
    <message>
        <source>Lower DFT and STFT</source>
        <translation>分解 DFT 和 STFT</translation>
    </message>
    <message>
        <source>Replaces them by real arithmetic, for runtimes without FFT or complex numbers.</source>
        <translation>将它们转为实数运算，用于没有 FFT 或复数的运行时。</translation>
    </message>
    <message>
        <source>Its input %1 must be a constant at opset %2. Running simplify first may help.</source>
        <translation>它的输入 %1 是计算得出的，而在算子集 %2 中必须是常量。可尝试 simplify。</translation>
    </message>
    <message>
        <source>Before opset 16, it samples at different positions.</source>
        <translation>在算子集 16 之前，它的采样位置不同。</translation>
    </message>
    <message>
        <source>At opset 8 it has a batch axis, and later it has none.</source>
        <translation>在算子集 8 中它有批轴，之后则没有。</translation>
    </message>
    <message>
        <source>Before opset 13 there is only one scale for a tensor.</source>
        <translation>在算子集 13 之前，每个张量只有一个缩放因子。</translation>
    </message>
    <message>
        <source>Before opset 11 it takes only scales, asymmetric coordinates and rounding down.</source>
        <translation>在算子集 11 之前，它只支持 scales、非对称坐标和向下取整。</translation>
    </message>
    <message>
        <source>Its attribute &apos;%1&apos; cannot become an input.</source>
        <translation>它的属性 &apos;%1&apos; 无法转为输入。</translation>
    </message>
    <message>
        <source>At opset %1 it has no attribute %2 = %3.</source>
        <translation>在算子集 %1 中，它没有属性 %2 = %3。</translation>
    </message>
    <message>
        <source>At opset %1 it has no input %2.</source>
        <translation>在算子集 %1 中，它没有输入 %2。</translation>
    </message>
    <message>
        <source>At opset %1 it does not accept %2.</source>
        <translation>在算子集 %1 中，它不接受 %2。</translation>
    </message>
    <message>
        <source>At opset %1 it cannot produce %2.</source>
        <translation>在算子集 %1 中，它不输出 %2。</translation>
    </message>
    <message>
        <source>At opset %1 it has fewer outputs.</source>
        <translation>在算子集 %1 中，它的输出更少。</translation>
    </message>
    <message>
        <source>Opset %1 has no such operator, and Graft has no expansion for it.</source>
        <translation>算子集 %1 没有该算子，Graft 也无法将其展开。</translation>
    </message>
    <message>
        <source>The output &apos;%1&apos; is a %2, which a Cast cannot convert back. Set keep_io to false.</source>
        <translation>输出 &apos;%1&apos; 是 %2，无法用 Cast 保持原样。请将 keep_io 设为 false。</translation>
    </message>
    <message>
        <source>The type of &apos;%1&apos; is not known, so it cannot be converted. Declare it first.</source>
        <translation>&apos;%1&apos; 的类型未知，无法转换。请先声明其类型。</translation>
    </message>
    <message>
        <source>No weight was quantized.</source>
        <translation>没有权重被量化。</translation>
    </message>
    <message numerus="yes">
        <source>Quantized %n weight(s), which saves %1. The largest error is %2, in &apos;%3&apos;.</source>
        <translation>
            <numerusform>已量化 %n 个权重，节省 %1。最大误差为 %2，位于 &apos;%3&apos;。</numerusform>
        </translation>
    </message>
    <message>
        <source>Skipped %1. %2</source>
        <translation>未改动 %1。%2</translation>
    </message>
    <message>
        <source>It has fewer elements than min_elements.</source>
        <translation>其元素数少于 min_elements。</translation>
    </message>
    <message>
        <source>It is listed as an input, or the opset is below 7. Run simplify or convert-opset first.</source>
        <translation>它被列为输入，或算子集低于 7。可使用 simplify 或 convert-opset。</translation>
    </message>
    <message>
        <source>It holds NaN or infinity.</source>
        <translation>它含有 NaN 或无穷大。</translation>
    </message>
    <message>
        <source>Quantize weights to int8</source>
        <translation>将权重量化为 int8</translation>
    </message>
    <message>
        <source>Stores the weights of layers and embeddings in 8 bits, with a scale for each channel.</source>
        <translation>以 8 位存储各层和嵌入的权重，每个通道一个缩放因子。</translation>
    </message>
    <message>
        <source>Minimum elements</source>
        <translation>最少元素数</translation>
    </message>
    <message>
        <source>Smaller weights stay as they are.</source>
        <translation>更小的权重保持不变。</translation>
    </message>
    <message>
        <source>It has %1 inputs, and the replacement takes %2.</source>
        <translation>它有 %1 个输入，而替换模型需要 %2 个。</translation>
    </message>
    <message>
        <source>It has %1 outputs, and the replacement gives %2.</source>
        <translation>它有 %1 个输出，而替换模型给出 %2 个。</translation>
    </message>
    <message>
        <source>The model has no %1 node.</source>
        <translation>模型没有 %1 节点。</translation>
    </message>
    <message>
        <source>Replace %1</source>
        <translation>替换 %1</translation>
    </message>
    <message>
        <source>Replace an operator</source>
        <translation>替换算子</translation>
    </message>
    <message>
        <source>Replaces each node of an operator by another model, with inputs and outputs bound by position.</source>
        <translation>将某个算子的每个节点替换为另一个模型，输入和输出按位置对应。</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>算子</translation>
    </message>
    <message>
        <source>Such as Gelu, or com.microsoft.Gelu for that domain alone.</source>
        <translation>如 Gelu；或 com.microsoft.Gelu，仅限该域。</translation>
    </message>
    <message>
        <source>The model that replaces each node.</source>
        <translation>用来替换它的模型。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2, and this block takes floats with at least one axis.</source>
        <translation>&apos;%1&apos; 是 %2，而此块需要至少有一个轴的浮点张量。</translation>
    </message>
    <message>
        <source>This block needs opset 11. Run the rewrite convert-opset first.</source>
        <translation>此块需要算子集 11。可用重写 convert-opset 转换模型。</translation>
    </message>
    <message>
        <source>Make outputs</source>
        <translation>设为输出</translation>
    </message>
    <message>
        <source>Makes the block&apos;s results outputs of the model.</source>
        <translation>将此块的结果设为模型的输出。</translation>
    </message>
    <message>
        <source>Signal → magnitude and phase</source>
        <translation>信号 → 幅度和相位</translation>
    </message>
    <message>
        <source>Adds the one-sided spectrum of a real signal, along its last axis, without complex numbers.</source>
        <translation>沿最后一个轴添加实信号的单边频谱，不使用复数。</translation>
    </message>
    <message>
        <source>Signal</source>
        <translation>信号</translation>
    </message>
    <message>
        <source>The samples.</source>
        <translation>采样值。</translation>
    </message>
    <message>
        <source>Magnitude and phase → signal</source>
        <translation>幅度和相位 → 信号</translation>
    </message>
    <message>
        <source>Adds the real signal that has this one-sided spectrum, without complex numbers.</source>
        <translation>添加具有此单边频谱的实信号，不使用复数。</translation>
    </message>
    <message>
        <source>Magnitude</source>
        <translation>幅度</translation>
    </message>
    <message>
        <source>With the bins on its last axis.</source>
        <translation>频点位于最后一个轴上。</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>相位</translation>
    </message>
    <message>
        <source>In radians.</source>
        <translation>以弧度为单位。</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>The length of the signal; 2 × (bins − 1) by default.</source>
        <translation>信号的长度；默认为 2 × (频点数 − 1)。</translation>
    </message>
    <message>
        <source>A node needs an operator.</source>
        <translation>节点需要算子。</translation>
    </message>
    <message>
        <source>Input %1 of &apos;%2&apos; is not &apos;%3&apos;.</source>
        <translation>&apos;%2&apos; 的输入 %1 不是 &apos;%3&apos;。</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加 %1</translation>
    </message>
    <message>
        <source>Insert %1</source>
        <translation>插入 %1</translation>
    </message>
    <message>
        <source>Change %1 to %2</source>
        <translation>将 %1 改为 %2</translation>
    </message>
    <message>
        <source>Dropped the attribute &apos;%1&apos;.</source>
        <translation>已去掉属性 &apos;%1&apos;。</translation>
    </message>
    <message>
        <source>Dropped the input &apos;%1&apos;.</source>
        <translation>已去掉输入 &apos;%1&apos;。</translation>
    </message>
    <message>
        <source>Dropped the output &apos;%1&apos;.</source>
        <translation>已去掉输出 &apos;%1&apos;。</translation>
    </message>
    <message>
        <source>Such as Relu.</source>
        <translation>如 Relu。</translation>
    </message>
    <message>
        <source>Domain</source>
        <translation>域</translation>
    </message>
    <message>
        <source>Empty for ONNX&apos;s standard operators.</source>
        <translation>ONNX 标准算子请留空。</translation>
    </message>
    <message>
        <source>Add a node</source>
        <translation>添加节点</translation>
    </message>
    <message>
        <source>Adds a node, either unconnected or inserted after a value.</source>
        <translation>添加节点，可独立放置，也可插在某个值之后。</translation>
    </message>
    <message>
        <source>Domain version</source>
        <translation>域的版本</translation>
    </message>
    <message>
        <source>For a domain that the model does not import yet.</source>
        <translation>用于模型尚未导入的域。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>The node&apos;s name.</source>
        <translation>节点的名称。</translation>
    </message>
    <message>
        <source>The values that it reads.</source>
        <translation>它读取的值。</translation>
    </message>
    <message>
        <source>Names for its outputs.</source>
        <translation>其输出的名称。</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>After</source>
        <translation>插在其后</translation>
    </message>
    <message>
        <source>The new node reads this value, and the value&apos;s readers then read the new node.</source>
        <translation>节点读取此值，原来读取此值的节点改为读取该节点。</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>插在其前</translation>
    </message>
    <message>
        <source>Limits &apos;after&apos; to one input of this node.</source>
        <translation>将 &apos;after&apos; 限定于此节点的一个输入。</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>槽位</translation>
    </message>
    <message>
        <source>That input&apos;s position.</source>
        <translation>该输入的位置。</translation>
    </message>
    <message>
        <source>Only the output</source>
        <translation>仅输出</translation>
    </message>
    <message>
        <source>Limits &apos;after&apos; to the graph&apos;s output of that name.</source>
        <translation>将 &apos;after&apos; 限定于图的同名输出。</translation>
    </message>
    <message>
        <source>Change the operator</source>
        <translation>更改算子</translation>
    </message>
    <message>
        <source>Gives a node another operator, and keeps the inputs and attributes that still fit.</source>
        <translation>为节点换一个算子，并保留仍适用的输入和属性。</translation>
    </message>
    <message>
        <source>The part needs at least one output.</source>
        <translation>该部分至少需要一个输出。</translation>
    </message>
    <message>
        <source>The part also needs the input &apos;%1&apos;.</source>
        <translation>该部分还需要输入 &apos;%1&apos;。</translation>
    </message>
    <message>
        <source>Extract a part</source>
        <translation>提取一部分</translation>
    </message>
    <message>
        <source>Keeps the part of the model between some values.</source>
        <translation>保留模型在若干值之间的部分。</translation>
    </message>
    <message>
        <source>The values where the part starts; by default, the model&apos;s inputs.</source>
        <translation>该部分的起点；默认为模型的输入。</translation>
    </message>
    <message>
        <source>The values where the part ends; by default, the model&apos;s outputs.</source>
        <translation>该部分的终点；默认为模型的输出。</translation>
    </message>
    <message>
        <source>A weight needs a number for each dimension, and &apos;%1&apos; is %2.</source>
        <translation>权重的每个维度都必须是数字，而 &apos;%1&apos; 是 %2。</translation>
    </message>
    <message>
        <source>Add the input %1</source>
        <translation>添加输入 %1</translation>
    </message>
    <message>
        <source>Add the weight %1</source>
        <translation>添加权重 %1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is an output already.</source>
        <translation>&apos;%1&apos; 已经是输出。</translation>
    </message>
    <message>
        <source>Its shape is not known yet.</source>
        <translation>它的形状尚未知。</translation>
    </message>
    <message>
        <source>Add the output %1</source>
        <translation>添加输出 %1</translation>
    </message>
    <message>
        <source>The graph has no input or output &apos;%1&apos; with a declared type.</source>
        <translation>图中没有已声明类型的输入或输出 &apos;%1&apos;。</translation>
    </message>
    <message>
        <source>Retype %1</source>
        <translation>更改 %1 的类型</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not among the values to reorder.</source>
        <translation>&apos;%1&apos; 不在要重排的值之中。</translation>
    </message>
    <message>
        <source>The graph has no input &apos;%1&apos;.</source>
        <translation>图没有输入 &apos;%1&apos;。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a weight already.</source>
        <translation>&apos;%1&apos; 已经是权重。</translation>
    </message>
    <message>
        <source>Turn %1 into a weight</source>
        <translation>将 %1 转为权重</translation>
    </message>
    <message>
        <source>&apos;%1&apos; belongs to an enclosing graph. Edit it there.</source>
        <translation>&apos;%1&apos; 属于外层的图，需在那里编辑。</translation>
    </message>
    <message>
        <source>Turn %1 into an input</source>
        <translation>将 %1 转为输入</translation>
    </message>
    <message>
        <source>The value&apos;s name.</source>
        <translation>值的名称。</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>A number or a name for each dimension.</source>
        <translation>每个维度一个数字或名称。</translation>
    </message>
    <message>
        <source>A number for each dimension.</source>
        <translation>每个维度一个数字。</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>A node that should read it.</source>
        <translation>要读取它的节点。</translation>
    </message>
    <message>
        <source>The position of that node&apos;s input.</source>
        <translation>该节点的输入位置。</translation>
    </message>
    <message>
        <source>Add an input</source>
        <translation>添加输入</translation>
    </message>
    <message>
        <source>Adds an input to the graph.</source>
        <translation>向图添加一个输入。</translation>
    </message>
    <message>
        <source>Add a weight</source>
        <translation>添加权重</translation>
    </message>
    <message>
        <source>Adds an initializer.</source>
        <translation>添加一个初始化器。</translation>
    </message>
    <message>
        <source>Add an output</source>
        <translation>添加输出</translation>
    </message>
    <message>
        <source>Exposes an intermediate value, with its type and shape.</source>
        <translation>将中间值连同其类型和形状公开为输出。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>The value to expose.</source>
        <translation>要公开的值。</translation>
    </message>
    <message>
        <source>Change the type</source>
        <translation>更改类型</translation>
    </message>
    <message>
        <source>Declares another type or shape for an input or an output. To update constants too, use set-shape.</source>
        <translation>为输入或输出声明另一种类型或形状。它不更改常量；set-shape 才会。</translation>
    </message>
    <message>
        <source>Reorder inputs and outputs</source>
        <translation>重排输入和输出</translation>
    </message>
    <message>
        <source>Puts the inputs and the outputs in another order.</source>
        <translation>调整输入和输出的顺序。</translation>
    </message>
    <message>
        <source>In their new order.</source>
        <translation>按新顺序排列。</translation>
    </message>
    <message>
        <source>Turn an input into a weight</source>
        <translation>将输入转为权重</translation>
    </message>
    <message>
        <source>Replaces an input by an initializer.</source>
        <translation>用初始化器替换输入。</translation>
    </message>
    <message>
        <source>Turn a weight into an input</source>
        <translation>将权重转为输入</translation>
    </message>
    <message>
        <source>Replaces an initializer or a Constant by an input.</source>
        <translation>用输入替换初始化器或 Constant。</translation>
    </message>
    <message>
        <source>Raised the opset of &apos;%1&apos; from %2 to %3.</source>
        <translation>已将 &apos;%1&apos; 的算子集从 %2 升至 %3。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2, and the other model&apos;s input &apos;%3&apos; takes %4.</source>
        <translation>&apos;%1&apos; 是 %2，而另一个模型的输入 &apos;%3&apos; 需要 %4。</translation>
    </message>
    <message>
        <source>The other model has no input &apos;%1&apos;. It has %2.</source>
        <translation>另一个模型没有输入 &apos;%1&apos;。它有 %2。</translation>
    </message>
    <message>
        <source>Two values are connected to the input &apos;%1&apos;.</source>
        <translation>有两个值连接到输入 &apos;%1&apos;。</translation>
    </message>
    <message>
        <source>The other model&apos;s &apos;%1&apos; is now &apos;%2&apos;, since the name was taken.</source>
        <translation>另一个模型的 &apos;%1&apos; 因名称已被占用，现改为 &apos;%2&apos;。</translation>
    </message>
    <message numerus="yes">
        <source>Paste %n node(s)</source>
        <translation>
            <numerusform>粘贴 %n 个节点</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Duplicate %n node(s)</source>
        <translation>
            <numerusform>创建 %n 个节点的副本</numerusform>
        </translation>
    </message>
    <message>
        <source>The other model.</source>
        <translation>另一个模型。</translation>
    </message>
    <message>
        <source>Merge a model</source>
        <translation>合并模型</translation>
    </message>
    <message>
        <source>Joins another model to this one. The outputs that feed it are no longer outputs.</source>
        <translation>将另一个模型接到此模型上。送入它的输出不再是输出。</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>For each output of this model, the input of the other that it feeds.</source>
        <translation>此模型的每个输出要送入另一个模型的哪个输入。</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Adds another model&apos;s nodes and weights. Its inputs read the values of the same names.</source>
        <translation>添加另一个模型的节点和权重。其输入读取同名的值。</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Adds copies of nodes, with copies of their weights.</source>
        <translation>添加节点的副本，连同其权重的副本。</translation>
    </message>
    <message>
        <source>Cast &apos;%1&apos; from %2 to %3.</source>
        <translation>已将 &apos;%1&apos; 从 %2 转换为 %3。</translation>
    </message>
    <message>
        <source>Imported the domain &apos;%1&apos; at version %2.</source>
        <translation>已导入域 &apos;%1&apos;，版本为 %2。</translation>
    </message>
    <message>
        <source>Cast mistyped initializers</source>
        <translation>转换类型不符的初始化器</translation>
    </message>
    <message>
        <source>Casts each initializer to the type that its declaration or its reader requires.</source>
        <translation>将每个初始化器转换为其声明或读取方所需的类型。</translation>
    </message>
    <message>
        <source>Refresh declared shapes</source>
        <translation>刷新声明的形状</translation>
    </message>
    <message>
        <source>Updates the declared types of outputs and intermediate values to the inferred ones.</source>
        <translation>按推断结果声明输出和中间值。</translation>
    </message>
    <message>
        <source>Add missing opset imports</source>
        <translation>补全算子集导入</translation>
    </message>
    <message>
        <source>Imports each domain that a node uses.</source>
        <translation>导入节点用到的每个域。</translation>
    </message>
    <message>
        <source>The version of &apos;%1&apos; must be a whole number from 1, not %2.</source>
        <translation>&apos;%1&apos; 的版本必须是从 1 起的整数，而不是 %2。</translation>
    </message>
    <message>
        <source>Only the import has changed; no operator was converted.</source>
        <translation>只更改了导入；没有转换任何算子。</translation>
    </message>
    <message>
        <source>Edit the opset imports</source>
        <translation>编辑算子集导入</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>元数据</translation>
    </message>
    <message>
        <source>Strings by key; null removes an entry.</source>
        <translation>按键给出的文本；null 表示移除该项。</translation>
    </message>
    <message>
        <source>Edit the model&apos;s information</source>
        <translation>编辑模型信息</translation>
    </message>
    <message>
        <source>Sets the doc string, the producer, metadata and opset imports.</source>
        <translation>设置文档字符串、生成工具、元数据和算子集导入。</translation>
    </message>
    <message>
        <source>Graph name</source>
        <translation>图的名称</translation>
    </message>
    <message>
        <source>ONNX requires one.</source>
        <translation>ONNX 要求必须提供。</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>The model&apos;s doc string.</source>
        <translation>模型的文档字符串。</translation>
    </message>
    <message>
        <source>The program that made the model.</source>
        <translation>生成此模型的程序。</translation>
    </message>
    <message>
        <source>Producer version</source>
        <translation>生成工具的版本</translation>
    </message>
    <message>
        <source>That program&apos;s version.</source>
        <translation>该程序的版本。</translation>
    </message>
    <message>
        <source>The version of ONNX&apos;s file format.</source>
        <translation>ONNX 文件格式的版本。</translation>
    </message>
    <message>
        <source>Versions by domain; null removes an import.</source>
        <translation>按域给出的版本；null 表示移除该导入。</translation>
    </message>
    <message>
        <source>The node has no attribute &apos;%1&apos; to remove.</source>
        <translation>节点没有可移除的属性 &apos;%1&apos;。</translation>
    </message>
    <message>
        <source>%1 has no attribute &apos;%2&apos;.</source>
        <translation>%1 没有属性 &apos;%2&apos;。</translation>
    </message>
    <message>
        <source>%1 has no attribute &apos;%2&apos;. It has %3.</source>
        <translation>%1 没有属性 &apos;%2&apos;。它有 %3。</translation>
    </message>
    <message>
        <source>%1 has no input %2.</source>
        <translation>%1 没有输入 %2。</translation>
    </message>
    <message>
        <source>That would make a cycle: &apos;%1&apos; depends on this node.</source>
        <translation>这会形成环：&apos;%1&apos; 依赖于此节点。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a dense initializer nor a Constant.</source>
        <translation>&apos;%1&apos; 既不是稠密初始化器，也不是 Constant。</translation>
    </message>
    <message>
        <source>The node has no slot %1.</source>
        <translation>节点没有槽位 %1。</translation>
    </message>
    <message>
        <source>The type of the elements.</source>
        <translation>元素的类型。</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Set %1 of %2 to %3</source>
        <translation>将 %2 的 %1 设为 %3</translation>
    </message>
    <message>
        <source>Unset %1 of %2</source>
        <translation>取消设置 %2 的 %1</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>编辑 %1</translation>
    </message>
    <message>
        <source>Another node is named &apos;%1&apos; already.</source>
        <translation>已有其他节点名为 &apos;%1&apos;。</translation>
    </message>
    <message>
        <source>Name the %1 node &apos;%2&apos;</source>
        <translation>将 %1 节点命名为 &apos;%2&apos;</translation>
    </message>
    <message>
        <source>A node cannot have %1 outputs.</source>
        <translation>节点不能有 %1 个输出。</translation>
    </message>
    <message>
        <source>Needed only if the type cannot be derived from the operator or the value.</source>
        <translation>仅在无法从算子和值判断时才需要。</translation>
    </message>
    <message>
        <source>Set an attribute</source>
        <translation>设置属性</translation>
    </message>
    <message>
        <source>Sets or removes one attribute of a node.</source>
        <translation>设置或移除节点的一个属性。</translation>
    </message>
    <message>
        <source>The attribute&apos;s name.</source>
        <translation>属性的名称。</translation>
    </message>
    <message>
        <source>A number, a string or a list. Leave it empty to remove the attribute.</source>
        <translation>数字、文本或列表；留空则移除该属性。</translation>
    </message>
    <message>
        <source>Edit a node</source>
        <translation>编辑节点</translation>
    </message>
    <message>
        <source>Sets a node&apos;s name, doc string, metadata or number of outputs.</source>
        <translation>设置节点的名称、文档字符串、元数据或输出个数。</translation>
    </message>
    <message>
        <source>Its doc string.</source>
        <translation>它的文档字符串。</translation>
    </message>
    <message>
        <source>How many outputs it has.</source>
        <translation>它的输出个数。</translation>
    </message>
    <message>
        <source>The graph has no input or initializer &apos;%1&apos;.</source>
        <translation>图没有输入或初始化器 &apos;%1&apos;。</translation>
    </message>
    <message>
        <source>The graph has no output &apos;%1&apos;.</source>
        <translation>图没有输出 &apos;%1&apos;。</translation>
    </message>
    <message numerus="yes">
        <source>%n item(s)</source>
        <translation>
            <numerusform>%n 项</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete %1 and its unused inputs</source>
        <translation>删除 %1 及其上游</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>删除 %1</translation>
    </message>
    <message>
        <source>The %1 node &apos;%2&apos; has no input to pass on.</source>
        <translation>%1 节点 &apos;%2&apos; 没有可向下传递的输入。</translation>
    </message>
    <message>
        <source>The %1 node &apos;%2&apos; cannot be bypassed, since its output &apos;%3&apos; is used too.</source>
        <translation>无法旁路 %1 节点 &apos;%2&apos;，因为它的输出 &apos;%3&apos; 也在使用。</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%n 个节点</numerusform>
        </translation>
    </message>
    <message>
        <source>Bypass %1</source>
        <translation>旁路 %1</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Deletes nodes, inputs, initializers and outputs.</source>
        <translation>删除节点、输入、初始化器和输出。</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Inputs and initializers.</source>
        <translation>输入和初始化器。</translation>
    </message>
    <message>
        <source>Values to remove from the outputs.</source>
        <translation>不再作为输出的值。</translation>
    </message>
    <message>
        <source>With unused inputs</source>
        <translation>连同其上游</translation>
    </message>
    <message>
        <source>Also deletes the nodes and weights that nothing else needs.</source>
        <translation>同时删除别处不需要的节点和权重。</translation>
    </message>
    <message>
        <source>Bypass</source>
        <translation>旁路</translation>
    </message>
    <message>
        <source>Removes nodes, and passes each one&apos;s first computed input on to its readers.</source>
        <translation>移除节点，并将每个节点第一个经计算得出的输入传给其读取方。</translation>
    </message>
    <message>
        <source>A subgraph had a value of its own named &apos;%1&apos;; that one is now &apos;%2&apos;.</source>
        <translation>某个子图自有一个名为 &apos;%1&apos; 的值；该值现改为 &apos;%2&apos;。</translation>
    </message>
    <message>
        <source>Rename %1 to %2</source>
        <translation>将 %1 重命名为 %2</translation>
    </message>
    <message>
        <source>Prefix names with %1</source>
        <translation>为名称添加前缀 %1</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Renames a value everywhere.</source>
        <translation>在所有出现之处重命名一个值。</translation>
    </message>
    <message>
        <source>Its current name.</source>
        <translation>它当前的名称。</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>新名称</translation>
    </message>
    <message>
        <source>No other value may have it.</source>
        <translation>不能与其他值重名。</translation>
    </message>
    <message>
        <source>Prefix names</source>
        <translation>添加名称前缀</translation>
    </message>
    <message>
        <source>Puts a prefix before the name of every value.</source>
        <translation>在每个值的名称前加上前缀。</translation>
    </message>
    <message>
        <source>Prefix</source>
        <translation>前缀</translation>
    </message>
    <message>
        <source>Inputs and outputs get it too.</source>
        <translation>输入和输出也会加上。</translation>
    </message>
    <message>
        <source>Several nodes are named &apos;%1&apos;.</source>
        <translation>有多个节点名为 &apos;%1&apos;。</translation>
    </message>
    <message>
        <source>The node has no &apos;%1&apos; there. It has %2.</source>
        <translation>节点在该处没有 &apos;%1&apos;。它有 %2。</translation>
    </message>
    <message>
        <source>Replace %1 of %2</source>
        <translation>替换 %2 的 %1</translation>
    </message>
    <message>
        <source>With the target &apos;%1&apos;, an operation takes exactly one of: %2. This one has: %3.</source>
        <translation>目标为 &apos;%1&apos; 时，操作必须恰好含以下之一：%2。此操作含有：%3。</translation>
    </message>
    <message>
        <source>onnx2tf&apos;s permutations were written for NHWC tensors; this one was applied to the ONNX graph as it is.</source>
        <translation>onnx2tf 的轴排列是为 NHWC 张量编写的；此排列已原样应用于 ONNX 图。</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>The part of the node to change.</source>
        <translation>指节点的哪一部分。</translation>
    </message>
    <message>
        <source>Replace a parameter</source>
        <translation>替换参数</translation>
    </message>
    <message>
        <source>One operation of an onnx2tf parameter replacement file.</source>
        <translation>onnx2tf 参数替换文件中的一个操作。</translation>
    </message>
    <message>
        <source>The name of the input, output or attribute.</source>
        <translation>输入、输出或属性的名称。</translation>
    </message>
    <message>
        <source>For a constant input or an attribute.</source>
        <translation>用于常量输入或属性。</translation>
    </message>
    <message>
        <source>Order before</source>
        <translation>前置轴顺序</translation>
    </message>
    <message>
        <source>Transposes the input.</source>
        <translation>转置输入。</translation>
    </message>
    <message>
        <source>Order after</source>
        <translation>后置轴顺序</translation>
    </message>
    <message>
        <source>Transposes the output.</source>
        <translation>转置输出。</translation>
    </message>
    <message>
        <source>The input &apos;%1&apos; has changed with it, and is now %2.</source>
        <translation>输入 &apos;%1&apos; 随之改变，现为 %2。</translation>
    </message>
    <message>
        <source>The output &apos;%1&apos; is now %2.</source>
        <translation>输出 &apos;%1&apos; 现为 %2。</translation>
    </message>
    <message>
        <source>Set the shape of %1 to %2</source>
        <translation>将 %1 的形状设为 %2</translation>
    </message>
    <message>
        <source>The model has no tensor input &apos;%1&apos;. It has %2.</source>
        <translation>模型没有张量输入 &apos;%1&apos;。它有 %2。</translation>
    </message>
    <message>
        <source>Not checked, since the original model does not run either.</source>
        <translation>未能验证，因为原模型也无法运行。</translation>
    </message>
    <message>
        <source>The shape cannot be %1: %2 prevents it. %3</source>
        <translation>形状不能是 %1：受到 %2 的限制。%3</translation>
    </message>
    <message>
        <source>the model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>The shape cannot be %1: the results at the old size would change. %2</source>
        <translation>形状不能是 %1：原尺寸下的结果会改变。%2</translation>
    </message>
    <message>
        <source>The model runs at the old size, with the same results, and at another.</source>
        <translation>模型在原尺寸下可运行且结果相同，在另一尺寸下也可运行。</translation>
    </message>
    <message>
        <source>The model runs with that shape.</source>
        <translation>模型可以该形状运行。</translation>
    </message>
    <message>
        <source>Set an input&apos;s shape</source>
        <translation>设置输入形状</translation>
    </message>
    <message>
        <source>Changes an input&apos;s shape, and the constants and declared shapes that follow from it.</source>
        <translation>更改输入的形状，以及由它决定的常量和声明的形状。</translation>
    </message>
    <message>
        <source>The input&apos;s name.</source>
        <translation>输入的名称。</translation>
    </message>
    <message numerus="yes">
        <source>Changed the constant sizes of %n node(s).</source>
        <translation>
            <numerusform>已更改 %n 个节点中的常量大小。</numerusform>
        </translation>
    </message>
    <message>
        <source>The output &apos;%1&apos; is computed as %2, instead of %3.</source>
        <translation>输出 &apos;%1&apos; 的结果是 %2，而不是 %3。</translation>
    </message>
    <message>
        <source>Warning: at the other size, %1 fails if its branch is taken. %2</source>
        <translation>警告：在另一尺寸下，若执行到 %1 所在的分支，它会失败。%2</translation>
    </message>
    <message>
        <source>Fill with</source>
        <translation>填充方式</translation>
    </message>
    <message>
        <source>A constant; normal or uniform random numbers; or the range 0, 1, 2…</source>
        <translation>常量；正态或均匀分布的随机数；或序列 0、1、2…</translation>
    </message>
    <message>
        <source>The constant, standard deviation, bound, step or factor.</source>
        <translation>常量、标准差、界限、步长或倍数。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>For random numbers.</source>
        <translation>用于随机数。</translation>
    </message>
    <message>
        <source>Graft cannot scale complex numbers.</source>
        <translation>Graft 无法缩放复数。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has the shape %2, but the new values have the shape %3.</source>
        <translation>&apos;%1&apos; 的形状是 %2，而新值的形状是 %3。</translation>
    </message>
    <message>
        <source>The bias of &apos;%1&apos; could not be adjusted to a new scale.</source>
        <translation>与 &apos;%1&apos; 配套的偏置无法随新的缩放因子调整。</translation>
    </message>
    <message>
        <source>The scale of &apos;%1&apos; is shared, so it cannot be refitted.</source>
        <translation>&apos;%1&apos; 的缩放因子并非它独有，因此无法重新拟合。</translation>
    </message>
    <message>
        <source>Refitted &apos;%1&apos;. The ranges of the activations stay as they were.</source>
        <translation>已重新拟合 &apos;%1&apos;。激活值的范围保持不变。</translation>
    </message>
    <message>
        <source>Quantized &apos;%1&apos; with %2. The largest rounding error is %3.</source>
        <translation>已用 %2 量化 &apos;%1&apos;。最大舍入误差为 %3。</translation>
    </message>
    <message numerus="yes">
        <source>%n value(s) lay outside the range, and got clipped. The option &apos;refit&apos; widens the scale.</source>
        <translation>
            <numerusform>有 %n 个值超出范围，已被截断。选项 &apos;refit&apos; 可增大缩放因子。</numerusform>
        </translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not quantized with a stored scale.</source>
        <translation>&apos;%1&apos; 不是用已存储的缩放因子量化的。</translation>
    </message>
    <message>
        <source>The values for &apos;%1&apos; are %2, and were converted to %3.</source>
        <translation>给 &apos;%1&apos; 的值是 %2，已转换为 %3。</translation>
    </message>
    <message>
        <source>%1 has no array &apos;%2&apos;. Choose one of %3 with the option &apos;key&apos;.</source>
        <translation>%1 没有数组 &apos;%2&apos;。请用选项 &apos;key&apos; 从 %3 中选择一个。</translation>
    </message>
    <message>
        <source>Give either a &apos;file&apos; or &apos;values&apos;.</source>
        <translation>请给出 &apos;file&apos; 或 &apos;values&apos; 之一。</translation>
    </message>
    <message>
        <source>No array of %1 is named like a weight of the graph.</source>
        <translation>%1 中没有与图的权重同名的数组。</translation>
    </message>
    <message>
        <source>The graph has no weights named %1.</source>
        <translation>图没有名为 %1 的权重。</translation>
    </message>
    <message numerus="yes">
        <source>Replace %n weight(s)</source>
        <translation>
            <numerusform>替换 %n 个权重</numerusform>
        </translation>
    </message>
    <message>
        <source>The index %1 lies outside the shape %2.</source>
        <translation>索引 %1 超出了形状 %2。</translation>
    </message>
    <message>
        <source>The option &apos;value&apos; takes one element.</source>
        <translation>选项 &apos;value&apos; 需要一个元素。</translation>
    </message>
    <message>
        <source>Clipped to %1, an error of %2.</source>
        <translation>已截断为 %1，误差为 %2。</translation>
    </message>
    <message>
        <source>Rounded to %1, an error of %2.</source>
        <translation>已舍入为 %1，误差为 %2。</translation>
    </message>
    <message>
        <source>Set %1%2</source>
        <translation>设置 %1%2</translation>
    </message>
    <message>
        <source>Fill %1</source>
        <translation>填充 %1</translation>
    </message>
    <message>
        <source>Cast %1 to %2</source>
        <translation>将 %1 转换为 %2</translation>
    </message>
    <message>
        <source>An initializer, or a Constant&apos;s output.</source>
        <translation>初始化器，或 Constant 的输出。</translation>
    </message>
    <message>
        <source>Real numbers</source>
        <translation>实数</translation>
    </message>
    <message>
        <source>Refit the scale</source>
        <translation>重新拟合缩放因子</translation>
    </message>
    <message>
        <source>Changes a quantized weight&apos;s scale so that nothing is clipped.</source>
        <translation>更改量化权重的缩放因子，使任何值都不被截断。</translation>
    </message>
    <message>
        <source>Replace a weight</source>
        <translation>替换权重</translation>
    </message>
    <message>
        <source>Replaces a weight&apos;s elements from a file or a list.</source>
        <translation>用文件或列表替换权重的元素。</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>An .npy, .npz, .pb or .csv file.</source>
        <translation>.npy、.npz、.pb 或 .csv 文件。</translation>
    </message>
    <message>
        <source>Or values</source>
        <translation>或给出值</translation>
    </message>
    <message>
        <source>A list, flat or nested.</source>
        <translation>扁平或嵌套的列表。</translation>
    </message>
    <message>
        <source>Array</source>
        <translation>数组</translation>
    </message>
    <message>
        <source>Which array of an .npz; by default the one named like the weight.</source>
        <translation>.npz 中的哪个数组；默认为与权重同名的数组。</translation>
    </message>
    <message>
        <source>Allow another shape</source>
        <translation>允许改变形状</translation>
    </message>
    <message>
        <source>Lets the weight take the shape of the new values.</source>
        <translation>让权重采用新值的形状。</translation>
    </message>
    <message>
        <source>Import weights</source>
        <translation>导入权重</translation>
    </message>
    <message>
        <source>An .npz file.</source>
        <translation>.npz 文件。</translation>
    </message>
    <message>
        <source>Set an element</source>
        <translation>设置元素</translation>
    </message>
    <message>
        <source>Sets one element of a weight.</source>
        <translation>设置权重的一个元素。</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>索引</translation>
    </message>
    <message>
        <source>A position on each axis.</source>
        <translation>每个轴上的位置。</translation>
    </message>
    <message>
        <source>A number or a string.</source>
        <translation>数字或文本。</translation>
    </message>
    <message>
        <source>Fill a weight</source>
        <translation>填充权重</translation>
    </message>
    <message>
        <source>Fills a weight with a constant, random numbers or a range, or scales it.</source>
        <translation>用常量、随机数或等差序列填充权重，或对其缩放。</translation>
    </message>
    <message>
        <source>Cast a weight</source>
        <translation>转换权重类型</translation>
    </message>
    <message>
        <source>Stores a weight in another type. Refuses values that do not fit.</source>
        <translation>以另一种类型存储权重。拒绝该类型无法表示的值。</translation>
    </message>
    <message>
        <source>%1 is not a permutation of the axes of &apos;%2&apos;, which is %3.</source>
        <translation>%1 不是 &apos;%2&apos;（%3）的有效轴顺序。</translation>
    </message>
    <message>
        <source>The shape of &apos;%1&apos; goes from [%2] to [%3].</source>
        <translation>&apos;%1&apos; 的形状从 [%2] 变为 [%3]。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be either an input without an initializer, or a computed output.</source>
        <translation>&apos;%1&apos; 必须是没有初始化器的输入，或计算得出的输出。</translation>
    </message>
    <message>
        <source>Transpose %1</source>
        <translation>转置 %1</translation>
    </message>
    <message>
        <source>Transpose before %1</source>
        <translation>在 %1 之前转置</translation>
    </message>
    <message>
        <source>Transpose after %1</source>
        <translation>在 %1 之后转置</translation>
    </message>
    <message>
        <source>Order of the axes</source>
        <translation>轴顺序</translation>
    </message>
    <message>
        <source>0, 2, 3, 1 turns NCHW into NHWC, and 0, 3, 1, 2 back.</source>
        <translation>0, 2, 3, 1 将 NCHW 转为 NHWC，0, 3, 1, 2 则转回。</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Before one of its inputs, or after one of its outputs.</source>
        <translation>在它的某个输入之前，或某个输出之后。</translation>
    </message>
    <message>
        <source>Transpose an input or output</source>
        <translation>转置输入或输出</translation>
    </message>
    <message>
        <source>Changes the layout of an input or an output by adding a Transpose. Its name stays the same.</source>
        <translation>输出变为原输出的转置；输入则改为按原输入的转置送入。名称不变。</translation>
    </message>
    <message>
        <source>Input or output</source>
        <translation>输入或输出</translation>
    </message>
    <message>
        <source>Its name.</source>
        <translation>它的名称。</translation>
    </message>
    <message>
        <source>Insert a Transpose</source>
        <translation>插入 Transpose</translation>
    </message>
    <message>
        <source>Puts a Transpose before or after a node.</source>
        <translation>在节点之前或之后放置 Transpose。</translation>
    </message>
    <message>
        <source>The position of that input or output.</source>
        <translation>该输入或输出的位置。</translation>
    </message>
    <message>
        <source>Disconnect %1 from %2</source>
        <translation>断开 %1 与 %2</translation>
    </message>
    <message>
        <source>Connect %1 to %2</source>
        <translation>将 %1 连接到 %2</translation>
    </message>
    <message>
        <source>That would make a cycle: &apos;%1&apos; depends on &apos;%2&apos;.</source>
        <translation>这会形成环：&apos;%1&apos; 依赖于 &apos;%2&apos;。</translation>
    </message>
    <message>
        <source>Connect %1 to the output %2</source>
        <translation>将 %1 连接到输出 %2</translation>
    </message>
    <message>
        <source>Connects a node&apos;s input to a value, or disconnects it. A cycle is refused.</source>
        <translation>让节点的输入读取某个值，或不读取任何值。不允许形成环。</translation>
    </message>
    <message>
        <source>The input&apos;s position.</source>
        <translation>输入的位置。</translation>
    </message>
    <message>
        <source>The value to read. Leave it empty to disconnect the input.</source>
        <translation>要读取的值；留空则断开。</translation>
    </message>
    <message>
        <source>Connect an output</source>
        <translation>连接输出</translation>
    </message>
    <message>
        <source>Connects a graph output to another value. The output keeps its name.</source>
        <translation>让图的输出给出另一个值，输出名称不变。</translation>
    </message>
    <message>
        <source>The output&apos;s name.</source>
        <translation>输出的名称。</translation>
    </message>
    <message>
        <source>The value to connect it to.</source>
        <translation>要给出的值。</translation>
    </message>
    <message>
        <source>The path of the subgraph or function to edit; the main graph by default.</source>
        <translation>要编辑的子图或函数的路径；默认为主图。</translation>
    </message>
    <message>
        <source>The node&apos;s first output, or its name.</source>
        <translation>节点的第一个输出，或其名称。</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Each node&apos;s first output, or its name.</source>
        <translation>每个节点的第一个输出，或其名称。</translation>
    </message>
    <message>
        <source>There is no value &apos;%1&apos;: the graph has none yet.</source>
        <translation>没有值 &apos;%1&apos;：图中还没有任何值。</translation>
    </message>
    <message>
        <source>A value needs a name.</source>
        <translation>值需要名称。</translation>
    </message>
    <message>
        <source>Another value is named &apos;%1&apos; already.</source>
        <translation>已有其他值名为 &apos;%1&apos;。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not computed by a node of this graph.</source>
        <translation>&apos;%1&apos; 不是由此图的节点计算的。</translation>
    </message>
    <message>
        <source>The lists of values differ in length: %1 does not fit the shape %2.</source>
        <translation>各值列表的长度不同：%1 与形状 %2 不符。</translation>
    </message>
    <message>
        <source>%1 is neither a number nor a string.</source>
        <translation>%1 既不是数字也不是文本。</translation>
    </message>
    <message>
        <source>A tensor needs a &apos;type&apos; and &apos;values&apos;.</source>
        <translation>张量需要 &apos;type&apos; 和 &apos;values&apos;。</translation>
    </message>
    <message>
        <source>It takes a flat list.</source>
        <translation>它需要扁平列表。</translation>
    </message>
    <message>
        <source>It takes one value, not %1.</source>
        <translation>它需要一个值，而不是 %1 个。</translation>
    </message>
    <message>
        <source>A subgraph starts empty, as {}, and is then edited in place.</source>
        <translation>子图以空的 {} 开始，之后就地编辑。</translation>
    </message>
    <message>
        <source>Graft cannot set an attribute of its type.</source>
        <translation>Graft 无法设置该类型的属性。</translation>
    </message>
    <message>
        <source>The attribute &apos;%1&apos; cannot be %2. %3</source>
        <translation>属性 &apos;%1&apos; 不能是 %2。%3</translation>
    </message>
    <message numerus="yes">
        <source>Replaced %n %1 node(s).</source>
        <translation>
            <numerusform>已替换 %n 个 %1 节点。</numerusform>
        </translation>
    </message>
    <message>
        <source>Its attributes come from the function&apos;s caller.</source>
        <translation>它的属性来自函数的调用方。</translation>
    </message>
    <message>
        <source>Its type depends on the function&apos;s caller; inline-functions would help.</source>
        <translation>它的类型取决于函数的调用方；可使用 inline-functions。</translation>
    </message>
    <message>
        <source>The type of its input is not known.</source>
        <translation>其输入的类型未知。</translation>
    </message>
    <message>
        <source>The rank of its input is not known.</source>
        <translation>其输入的秩未知。</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 或 false</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>a list of whole numbers</source>
        <translation>整数列表</translation>
    </message>
    <message>
        <source>a list of sizes and names</source>
        <translation>由大小和名称组成的列表</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>a string in quotes</source>
        <translation>带引号的文本</translation>
    </message>
    <message>
        <source>a name or an index</source>
        <translation>名称或索引</translation>
    </message>
    <message>
        <source>a list of names</source>
        <translation>名称列表</translation>
    </message>
    <message>
        <source>an object that gives each tensor&apos;s coefficients</source>
        <translation>给出各张量系数的对象</translation>
    </message>
    <message>
        <source>Unknown option &apos;%1&apos;: this pass takes no options.</source>
        <translation>未知选项 &apos;%1&apos;：此 pass 没有选项。</translation>
    </message>
    <message>
        <source>The option &apos;%1&apos; is given twice, under two of its names.</source>
        <translation>选项 &apos;%1&apos; 以两个不同的名称给出了两次。</translation>
    </message>
    <message>
        <source>The option &apos;%1&apos; takes %2, not %3.</source>
        <translation>选项 &apos;%1&apos; 需要%2，而不是 %3。</translation>
    </message>
    <message>
        <source>The option &apos;%1&apos; is missing.</source>
        <translation>缺少选项 &apos;%1&apos;。</translation>
    </message>
    <message>
        <source>No node has the output or the name &apos;%1&apos;.</source>
        <translation>没有节点的输出或名称是 &apos;%1&apos;。</translation>
    </message>
    <message>
        <source>Only</source>
        <translation>仅限</translation>
    </message>
    <message>
        <source>Applies the pass only to these nodes, given by their outputs or names.</source>
        <translation>仅作用于这些节点，按输出或名称指定。</translation>
    </message>
    <message>
        <source>All at once</source>
        <translation>一次完成</translation>
    </message>
    <message>
        <source>Clean</source>
        <translation>清理</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>折叠</translation>
    </message>
    <message>
        <source>Fuse</source>
        <translation>融合</translation>
    </message>
    <message>
        <source>Convert</source>
        <translation>转换</translation>
    </message>
    <message>
        <source>For training</source>
        <translation>用于训练</translation>
    </message>
    <message numerus="yes">
        <source>Skipped the %1 node(s) %2. %3</source>
        <translation>
            <numerusform>未改动 %1 节点 %2。%3</numerusform>
        </translation>
    </message>
    <message>
        <source>The shape of &apos;%1&apos; cannot be inferred, and running the model does not reveal it. %2</source>
        <translation>无法推断 &apos;%1&apos; 的形状，运行也无法得知。%2</translation>
    </message>
    <message>
        <source>The recipe %1 has format_version %2, and this version of Graft reads only %3.</source>
        <translation>配方 %1 的 format_version 是 %2，而此版本的 Graft 只能读取 %3。</translation>
    </message>
    <message>
        <source>In the recipe %1, &apos;%2&apos; must be a list.</source>
        <translation>在配方 %1 中，&apos;%2&apos; 必须是列表。</translation>
    </message>
    <message>
        <source>In the recipe %1, step %2 must be an object that names its &apos;pass&apos;.</source>
        <translation>在配方 %1 中，第 %2 步必须是指明了 &apos;pass&apos; 的对象。</translation>
    </message>
    <message>
        <source>Its folded result would take %1, which is more than max_growth allows.</source>
        <translation>折叠后它将占用 %1，使模型的增量超过 max_growth 的限制。</translation>
    </message>
    <message>
        <source>Folding it would undo the quantization.</source>
        <translation>折叠它会使量化失效。</translation>
    </message>
    <message>
        <source>ONNX Runtime cannot compute it as a tensor.</source>
        <translation>ONNX Runtime 无法将它计算为张量。</translation>
    </message>
    <message>
        <source>Fold constants</source>
        <translation>常量折叠</translation>
    </message>
    <message>
        <source>Precomputes values that depend only on constants, unless that makes the model much larger.</source>
        <translation>存储仅由常量即可得出的结果，除非这会使模型大很多。</translation>
    </message>
    <message>
        <source>Its branch has sparse weights, or lies in a function.</source>
        <translation>它的分支含稀疏权重，或位于函数中。</translation>
    </message>
    <message>
        <source>Resolve If with a constant condition</source>
        <translation>消除条件为常量的 If</translation>
    </message>
    <message>
        <source>Replaces such an If by the branch that it takes.</source>
        <translation>将这类 If 替换为它所执行的分支。</translation>
    </message>
    <message>
        <source>Fold shape arithmetic</source>
        <translation>折叠形状运算</translation>
    </message>
    <message>
        <source>Precomputes Shape, Gather, Concat and similar nodes, and keeps named dimensions dynamic.</source>
        <translation>算出 Shape、Gather、Concat 等的结果，命名维度仍保持动态。</translation>
    </message>
    <message>
        <source>It is the last node of a %1, which is an operator only from opset %2 on.</source>
        <translation>它是 %1 的末端，而后者从算子集 %2 起才是算子。</translation>
    </message>
    <message>
        <source>Fuse LayerNormalization</source>
        <translation>融合 LayerNormalization</translation>
    </message>
    <message>
        <source>Replaces its expanded formula by one node, from opset 17 on.</source>
        <translation>将其展开的公式合为一个节点，需算子集 17 或更高。</translation>
    </message>
    <message>
        <source>Fuse Gelu</source>
        <translation>融合 Gelu</translation>
    </message>
    <message>
        <source>Replaces its formula with Erf or Tanh by one node, from opset 20 on.</source>
        <translation>将其含 Erf 或 Tanh 的公式合为一个节点，需算子集 20 或更高。</translation>
    </message>
    <message>
        <source>The output of the layer before it is also used elsewhere.</source>
        <translation>前一层的结果还有其他用途。</translation>
    </message>
    <message>
        <source>The weights of the layer before it are not constants.</source>
        <translation>前一层的权重不是常量。</translation>
    </message>
    <message>
        <source>The fused weights would not be finite.</source>
        <translation>融合后的权重将不是有限值。</translation>
    </message>
    <message>
        <source>It runs in training mode.</source>
        <translation>它以训练模式运行。</translation>
    </message>
    <message>
        <source>Its parameters are not constants.</source>
        <translation>它的参数不是常量。</translation>
    </message>
    <message>
        <source>Its constant is not one number for each channel.</source>
        <translation>它的常量不是每个通道一个数。</translation>
    </message>
    <message>
        <source>Fuse BatchNormalization</source>
        <translation>融合 BatchNormalization</translation>
    </message>
    <message>
        <source>Folds it into the Conv, ConvTranspose or Gemm before it.</source>
        <translation>将它并入前面的 Conv、ConvTranspose 或 Gemm。</translation>
    </message>
    <message>
        <source>Fuse Mul and Add</source>
        <translation>融合 Mul 和 Add</translation>
    </message>
    <message>
        <source>Folds per-channel constants into the Conv, ConvTranspose or Gemm before them.</source>
        <translation>将与逐通道常量的运算并入前面的 Conv、ConvTranspose 或 Gemm。</translation>
    </message>
    <message>
        <source>Gemm takes only matrices, and the MatMul before it has more axes.</source>
        <translation>Gemm 只接受矩阵，而前面的 MatMul 有更多的轴。</translation>
    </message>
    <message>
        <source>Pooling treats its own padding differently from the zeros of the Pad before it.</source>
        <translation>池化对自身填充的处理，与对前面 Pad 所补零的处理不同。</translation>
    </message>
    <message>
        <source>The Pad before it cannot be expressed by its pads attribute.</source>
        <translation>前面的 Pad 所做的超出了它自身 pads 的能力。</translation>
    </message>
    <message>
        <source>Fuse MatMul and Add</source>
        <translation>融合 MatMul 和 Add</translation>
    </message>
    <message>
        <source>Turns a product of two matrices and its bias into a Gemm.</source>
        <translation>将两个矩阵的乘积及其偏置转为 Gemm。</translation>
    </message>
    <message>
        <source>Fuse Pad and Conv</source>
        <translation>融合 Pad 和 Conv</translation>
    </message>
    <message>
        <source>Moves a Pad of zeros into the pads of the Conv after it.</source>
        <translation>将补零的 Pad 并入其后 Conv 的 pads。</translation>
    </message>
    <message>
        <source>Merge duplicate nodes</source>
        <translation>合并重复节点</translation>
    </message>
    <message>
        <source>Computes a common subexpression once.</source>
        <translation>公共子表达式只计算一次。</translation>
    </message>
    <message>
        <source>Merge duplicate weights</source>
        <translation>合并重复权重</translation>
    </message>
    <message>
        <source>Constants to initializers</source>
        <translation>常量转为初始化器</translation>
    </message>
    <message>
        <source>Turns Constant nodes into initializers, where the graph can have those.</source>
        <translation>在图允许的情况下，将 Constant 节点转为初始化器。</translation>
    </message>
    <message>
        <source>Fuse Transposes</source>
        <translation>融合 Transpose</translation>
    </message>
    <message>
        <source>Replaces consecutive Transposes by one, or removes them if they cancel.</source>
        <translation>将连续的 Transpose 合为一个；若相互抵消则全部去掉。</translation>
    </message>
    <message>
        <source>Fuse Reshapes</source>
        <translation>融合 Reshape</translation>
    </message>
    <message>
        <source>Replaces consecutive Reshape, Flatten, Squeeze and Unsqueeze nodes by one.</source>
        <translation>将连续的 Reshape、Flatten、Squeeze 和 Unsqueeze 合为一个节点。</translation>
    </message>
    <message>
        <source>Fuse Slices</source>
        <translation>融合 Slice</translation>
    </message>
    <message>
        <source>Replaces consecutive Slices with constant bounds by one.</source>
        <translation>将边界为常量的连续 Slice 合为一个。</translation>
    </message>
    <message>
        <source>Its mask is used.</source>
        <translation>它的掩码正在使用。</translation>
    </message>
    <message>
        <source>Remove Identity and Dropout</source>
        <translation>移除 Identity 和 Dropout</translation>
    </message>
    <message>
        <source>Removes Identity nodes, and Dropout nodes that are not in training mode.</source>
        <translation>去掉 Identity 节点，以及不处于训练模式的 Dropout 节点。</translation>
    </message>
    <message>
        <source>Remove nodes without effect</source>
        <translation>移除无作用的节点</translation>
    </message>
    <message>
        <source>Removes a Cast, Reshape, Transpose, Slice, Pad or similar node that changes nothing, and arithmetic with 0 or 1.</source>
        <translation>去掉不改变任何内容的 Cast、Reshape、Transpose、Slice、Pad 等，以及与 0 或 1 的运算。</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n place(s).</source>
        <translation>
            <numerusform>%1：%n 处。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Turned %n input(s) with a default value into constants.</source>
        <translation>
            <numerusform>已将 %n 个带默认值的输入转为常量。</numerusform>
        </translation>
    </message>
    <message>
        <source>The model has a loss, so its nodes and the trainable weights stay as they are.</source>
        <translation>模型带有损失，因此损失的节点和可训练权重保持不变。</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n initializer(s) that a caller can override. The option freeze_inputs turns them into constants.</source>
        <translation>
            <numerusform>未改动 %n 个可由调用方覆盖的初始化器；freeze_inputs 可将它们转为常量。</numerusform>
        </translation>
    </message>
    <message>
        <source>Maximum growth</source>
        <translation>最大增量</translation>
    </message>
    <message>
        <source>The bytes that folding one node may add to the model.</source>
        <translation>折叠一个节点最多可使模型增加的字节数。</translation>
    </message>
    <message>
        <source>Freeze inputs</source>
        <translation>冻结输入</translation>
    </message>
    <message>
        <source>Turns inputs that have an initializer into constants.</source>
        <translation>将带有初始化器的输入转为常量。</translation>
    </message>
    <message>
        <source>Simplify</source>
        <translation>简化</translation>
    </message>
    <message>
        <source>Cleans, folds and fuses until nothing changes. Named dimensions stay dynamic.</source>
        <translation>反复清理、折叠和融合，直到不再变化。命名维度仍保持动态。</translation>
    </message>
    <message>
        <source>The model has a value &apos;%1&apos; already.</source>
        <translation>模型已有值 &apos;%1&apos;。</translation>
    </message>
    <message>
        <source>The model has no trainable tensor. Name values with the option &apos;wrt&apos;, or use the rewrite lift-ml-ops.</source>
        <translation>模型没有可训练的张量。请用选项 &apos;wrt&apos; 指定值，或使用重写 lift-ml-ops。</translation>
    </message>
    <message>
        <source>Raised the opset from %1 to %2, which the gradients need.</source>
        <translation>已将算子集从 %1 升至梯度所需的 %2。</translation>
    </message>
    <message numerus="yes">
        <source>Added %n gradient(s).</source>
        <translation>
            <numerusform>已添加 %n 个梯度。</numerusform>
        </translation>
    </message>
    <message>
        <source>Add gradients</source>
        <translation>添加梯度</translation>
    </message>
    <message>
        <source>Adds an output NAME_grad for the gradient of the loss by each weight, as ordinary nodes.</source>
        <translation>用普通节点计算损失对每个权重的梯度，并添加为输出 NAME_grad。</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>The value to differentiate. Several elements count as their sum.</source>
        <translation>要求导的值。有多个元素时按其总和计。</translation>
    </message>
    <message>
        <source>With respect to</source>
        <translation>求导变量</translation>
    </message>
    <message>
        <source>Weights, inputs or other values; every trainable tensor by default.</source>
        <translation>权重、输入或其他值；默认为所有可训练张量。</translation>
    </message>
    <message>
        <source>Add loss: %1 of %2</source>
        <translation>添加损失：%2 的 %1</translation>
    </message>
    <message>
        <source>Add loss</source>
        <translation>添加损失</translation>
    </message>
    <message>
        <source>Adds a label input, and a loss output that compares a value with the label.</source>
        <translation>添加一个标签输入，以及一个对照标签为某个值评分的输出。</translation>
    </message>
    <message>
        <source>Add penalty on %1</source>
        <translation>为 %1 添加惩罚项</translation>
    </message>
    <message numerus="yes">
        <source>Add penalty on %n tensor(s)</source>
        <translation>
            <numerusform>为 %n 个张量添加惩罚项</numerusform>
        </translation>
    </message>
    <message>
        <source>Add penalty</source>
        <translation>添加惩罚项</translation>
    </message>
    <message>
        <source>The output to add to.</source>
        <translation>要添加到的输出。</translation>
    </message>
    <message>
        <source>It lacks its input or its output.</source>
        <translation>它缺少输入或输出。</translation>
    </message>
    <message>
        <source>The numbers of its coefficients and intercepts do not match.</source>
        <translation>它的系数与截距的个数不匹配。</translation>
    </message>
    <message>
        <source>No standard operator computes its transform %1.</source>
        <translation>没有标准算子能计算它的变换 %1。</translation>
    </message>
    <message>
        <source>The numbers of its class labels and intercepts do not match.</source>
        <translation>它的类别标签与截距的个数不匹配。</translation>
    </message>
    <message>
        <source>Its norm %1 is unknown.</source>
        <translation>它的范数 %1 未知。</translation>
    </message>
    <message>
        <source>It is inside a subgraph or a function, whose result would change its type.</source>
        <translation>它位于子图或函数内，其结果的类型会因此改变。</translation>
    </message>
    <message>
        <source>The node &apos;%1&apos; uses its maps.</source>
        <translation>节点 &apos;%1&apos; 使用了它的映射。</translation>
    </message>
    <message>
        <source>The model has no LinearRegressor, LinearClassifier, Scaler, Normalizer or ZipMap node.</source>
        <translation>模型没有 LinearRegressor、LinearClassifier、Scaler、Normalizer 或 ZipMap 节点。</translation>
    </message>
    <message>
        <source>Lift scikit-learn operators</source>
        <translation>提升 scikit-learn 算子</translation>
    </message>
    <message>
        <source>Replaces LinearRegressor, LinearClassifier, Scaler and Normalizer by standard operators, with weights that can be trained and penalized. A ZipMap is replaced by its input tensor, under the same name.</source>
        <translation>LinearRegressor、LinearClassifier、Scaler 和 Normalizer 变为标准算子，其权重变为可训练、可加惩罚项的初始化器。ZipMap 由其张量取代，名称不变。</translation>
    </message>
    <message>
        <source>The loss function.</source>
        <translation>输出与标签的比较方式。</translation>
    </message>
    <message>
        <source>The output or intermediate value to compare with the label. Needed if there are several outputs.</source>
        <translation>要评分的输出或中间值。有多个输出时必须指定。</translation>
    </message>
    <message>
        <source>The name of the new output.</source>
        <translation>新输出的名称。</translation>
    </message>
    <message>
        <source>The name of the new input for the labels.</source>
        <translation>新的标签输入的名称。</translation>
    </message>
    <message>
        <source>The name of a new input with one weight for each sample.</source>
        <translation>新输入的名称，该输入为每个样本提供一个权重。</translation>
    </message>
    <message>
        <source>For elastic: the factor of the absolute error.</source>
        <translation>用于 elastic：绝对误差的系数。</translation>
    </message>
    <message>
        <source>For elastic: the factor of the squared error.</source>
        <translation>用于 elastic：平方误差的系数。</translation>
    </message>
    <message>
        <source>For huber: the error at which the loss turns linear.</source>
        <translation>用于 huber：损失转为线性时的误差。</translation>
    </message>
    <message>
        <source>For log: probabilities are clipped to [eps, 1 − eps].</source>
        <translation>用于 log：概率被截断到 [eps, 1 − eps]。</translation>
    </message>
    <message>
        <source>If false, only the loss and its output remain, and unused nodes are removed.</source>
        <translation>为 false 时只保留损失和被评分的输出，并移除不再用到的部分。</translation>
    </message>
    <message>
        <source>An existing loss to add this one to, for models with several heads.</source>
        <translation>要把此损失加到其上的现有损失，用于多头模型。</translation>
    </message>
    <message>
        <source>A factor for this loss, its penalties included.</source>
        <translation>此损失（含其惩罚项）的系数。</translation>
    </message>
    <message>
        <source>The penalty of &apos;%1&apos; must be a number or {&quot;l1&quot;: α, &quot;l2&quot;: β}, not %2.</source>
        <translation>&apos;%1&apos; 的惩罚项必须是数字或 {&quot;l1&quot;: α, &quot;l2&quot;: β}，而不是 %2。</translation>
    </message>
    <message>
        <source>In the penalty of &apos;%1&apos;: %2</source>
        <translation>在 &apos;%1&apos; 的惩罚项中：%2</translation>
    </message>
    <message>
        <source>The model has no loss that Graft added.</source>
        <translation>模型没有由 Graft 添加的损失。</translation>
    </message>
    <message>
        <source>Remove the loss</source>
        <translation>移除损失</translation>
    </message>
    <message>
        <source>Removes the losses, their labels and the gradients, which leaves a model for inference.</source>
        <translation>去掉损失及其标签和梯度，留下用于推理的模型。</translation>
    </message>
    <message>
        <source>The type of its input is not fixed.</source>
        <translation>其输入的类型不固定。</translation>
    </message>
    <message>
        <source>The model has no Reciprocal or Sum node.</source>
        <translation>模型没有 Reciprocal 或 Sum 节点。</translation>
    </message>
    <message>
        <source>Replace Reciprocal and Sum</source>
        <translation>替换 Reciprocal 和 Sum</translation>
    </message>
    <message>
        <source>Reciprocal becomes Div, and Sum a chain of Add, for trainers that lack their gradients.</source>
        <translation>Reciprocal 变为 Div，Sum 变为一串 Add，用于缺少其梯度的训练器。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is of type %2, and only float tensors can be trained.</source>
        <translation>&apos;%1&apos; 的类型是 %2，而只有浮点张量可以训练。</translation>
    </message>
    <message>
        <source>Mark %1 as trainable</source>
        <translation>将 %1 标记为可训练</translation>
    </message>
    <message>
        <source>Mark %1 as not trainable</source>
        <translation>将 %1 标记为不可训练</translation>
    </message>
    <message>
        <source>Set trainable</source>
        <translation>设置是否可训练</translation>
    </message>
    <message>
        <source>Marks initializers as trainable or not, overriding Graft&apos;s own choice.</source>
        <translation>将初始化器标记为可训练或不可训练，覆盖 Graft 自己的判断。</translation>
    </message>
    <message>
        <source>Whether they should be trained.</source>
        <translation>是否要训练它们。</translation>
    </message>
    <message>
        <source>The file is damaged.</source>
        <translation>它已损坏。</translation>
    </message>
    <message>
        <source>Line %1 of its recovery log: %2</source>
        <translation>其恢复日志的第 %1 行：%2</translation>
    </message>
    <message>
        <source>The edits were made on %1, which is gone or has been replaced. Put it back, and start Graft again.</source>
        <translation>这些编辑针对的 %1 已不存在或已被替换。请将其放回，然后重新启动 Graft。</translation>
    </message>
    <message>
        <source>Cannot write in the folder %1.</source>
        <translation>无法写入文件夹 %1。</translation>
    </message>
    <message>
        <source>The model could not be checked. %1</source>
        <translation>无法检查模型。%1</translation>
    </message>
    <message>
        <source>It is %1 instead of %2.</source>
        <translation>它是 %1，而不是 %2。</translation>
    </message>
    <message>
        <source>It has %1 items instead of %2.</source>
        <translation>它有 %1 项，而不是 %2 项。</translation>
    </message>
    <message>
        <source>%1 is %2 instead of %3</source>
        <translation>%1 是 %2，而不是 %3</translation>
    </message>
    <message>
        <source>The file has no &apos;%1&apos;.</source>
        <translation>文件中没有 &apos;%1&apos;。</translation>
    </message>
    <message>
        <source>Identical.</source>
        <translation>完全相同。</translation>
    </message>
    <message>
        <source>Matches, within %1.</source>
        <translation>一致，误差在 %1 以内。</translation>
    </message>
    <message>
        <source>%1 of %2 elements differ, by up to %3. The first: %4.</source>
        <translation>%2 个元素中有 %1 个不同，最多相差 %3。第一处：%4。</translation>
    </message>
    <message>
        <source>%1 has no value that matches an output.</source>
        <translation>%1 中没有可与输出比较的内容。</translation>
    </message>
    <message>
        <source>Nothing is connected to %1 of this %2 node.</source>
        <translation>此 %2 节点的 %1 未连接。</translation>
    </message>
    <message>
        <source>The initializer &apos;%1&apos; holds %2, but is declared as %3.</source>
        <translation>初始化器 &apos;%1&apos; 存的是 %2，却声明为 %3。</translation>
    </message>
    <message>
        <source>%1 Inputs: %2.</source>
        <translation>%1 输入：%2。</translation>
    </message>
    <message>
        <source>The attribute &apos;%1&apos; must be positive.</source>
        <translation>属性 &apos;%1&apos; 必须为正数。</translation>
    </message>
    <message>
        <source>The attribute &apos;auto_pad&apos; must be NOTSET, SAME_UPPER, SAME_LOWER or VALID.</source>
        <translation>属性 &apos;auto_pad&apos; 必须是 NOTSET、SAME_UPPER、SAME_LOWER 或 VALID。</translation>
    </message>
    <message>
        <source>It has no execution provider &apos;%1&apos;, only %2.</source>
        <translation>它没有执行提供程序 &apos;%1&apos;，只有 %2。</translation>
    </message>
    <message>
        <source>It supports opsets up to %1, but the model needs %2 as defined in opset %3.</source>
        <translation>它最高支持算子集 %1，而模型使用了算子集 %3 定义的 %2。</translation>
    </message>
    <message>
        <source>ONNX Runtime supports IR versions up to %1, so it ran a copy marked with that version.</source>
        <translation>ONNX Runtime 最高支持 IR 版本 %1，因此运行的是标为该版本的副本。</translation>
    </message>
    <message>
        <source>ONNX Runtime supports opsets up to %1, so it ran a copy marked with that opset. None of the model&apos;s operators changed between %1 and %2.</source>
        <translation>ONNX Runtime 最高支持算子集 %1，因此运行的是标为该算子集的副本。模型的算子在 %1 和 %2 之间均无变化。</translation>
    </message>
    <message>
        <source>The input of shape %1 cannot be reshaped to %2: the numbers of elements differ.</source>
        <translation>形状为 %1 的输入无法变形为 %2：元素个数不同。</translation>
    </message>
    <message>
        <source>%1 cannot be read as ONNX text. %2</source>
        <translation>无法将 %1 作为 ONNX 文本读取。%2</translation>
    </message>
    <message>
        <source>%1 exceeds the limit of %2 for a model in a text format.</source>
        <translation>%1 超过了文本格式模型 %2 的上限。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; would change.</source>
        <translation>&apos;%1&apos; 会发生改变。</translation>
    </message>
    <message>
        <source>This format keeps the graph and the weights, but may leave out doc strings, metadata and unknown fields.</source>
        <translation>此格式保留图和权重，但可能略去文档字符串、元数据和未知字段。</translation>
    </message>
    <message>
        <source>Cannot write %1: this format cannot hold the model exactly, so save it as .onnx. %2</source>
        <translation>无法写入 %1：此格式不能准确保存该模型，请保存为 .onnx。%2</translation>
    </message>
    <message>
        <source>Cannot write %1: only an .onnx file gets a data file.</source>
        <translation>无法写入 %1：只有 .onnx 文件可以带数据文件。</translation>
    </message>
    <message>
        <source>node &apos;%1&apos;</source>
        <translation>节点 &apos;%1&apos;</translation>
    </message>
    <message>
        <source>value &apos;%1&apos;</source>
        <translation>值 &apos;%1&apos;</translation>
    </message>
    <message numerus="yes">
        <source>Not valid: %n error(s)</source>
        <translation>
            <numerusform>无效：%n 个错误</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Valid, with %n warning(s)</source>
        <translation>
            <numerusform>有效，有 %n 个警告</numerusform>
        </translation>
    </message>
    <message>
        <source>Valid</source>
        <translation>有效</translation>
    </message>
    <message>
        <source>ONNX checker</source>
        <translation>ONNX 检查工具</translation>
    </message>
    <message>
        <source>Shape inference</source>
        <translation>形状推断</translation>
    </message>
    <message>
        <source>First NaN or infinity</source>
        <translation>首个 NaN 或无穷大</translation>
    </message>
    <message>
        <source>Structure</source>
        <translation>结构</translation>
    </message>
    <message>
        <source>The model has no outputs yet, so there is nothing to run.</source>
        <translation>模型尚无输出，没有可运行的内容。</translation>
    </message>
    <message>
        <source>ONNX Runtime has no complex numbers, and &apos;%1&apos; is %2. Keep the real and the imaginary part on a last axis of 2, as DFT does.</source>
        <translation>ONNX Runtime 不支持复数，而 &apos;%1&apos; 是 %2。请像 DFT 那样，把实部和虚部放在大小为 2 的最后一个轴上。</translation>
    </message>
    <message>
        <source>ONNX Runtime has no %1 at opset %2.%3</source>
        <translation>ONNX Runtime 在算子集 %2 中没有 %1。%3</translation>
    </message>
    <message>
        <source>ONNX Runtime has no %1 for %3 at opset %2.</source>
        <translation>ONNX Runtime 在算子集 %2 中没有适用于 %3 的 %1。</translation>
    </message>
    <message>
        <source>It supports opset 7 and later. Run the rewrite convert-opset first.</source>
        <translation>它从算子集 7 起才支持；可用重写 convert-opset 转换模型。</translation>
    </message>
    <message>
        <source>The rewrite convert-precision, to float32, would help.</source>
        <translation>可用重写 convert-precision 转换为 float32。</translation>
    </message>
    <message>
        <source>A Cast to a wider type before the node, and one back after it, would help.</source>
        <translation>可在节点之前用 Cast 转为更宽的类型，之后再转回。</translation>
    </message>
    <message>
        <source>The rewrite expand-ops or convert-opset may help.</source>
        <translation>可尝试重写 expand-ops 或 convert-opset。</translation>
    </message>
    <message>
        <source>The shapes do not broadcast: aligned from the right, the sizes %1 and %2 differ, and neither is 1.</source>
        <translation>形状无法广播：从右侧对齐后，%1 对上 %2，且两者都不是 1。</translation>
    </message>
    <message>
        <source>The first matrix has %1 columns and the second %2 rows, but these numbers must be equal.</source>
        <translation>第一个矩阵有 %1 列，第二个有 %2 行；矩阵乘法要求两者相等。</translation>
    </message>
    <message>
        <source>The run failed: %1</source>
        <translation>运行失败：%1</translation>
    </message>
    <message>
        <source>ONNX Runtime cannot load the model: %1</source>
        <translation>ONNX Runtime 无法加载模型：%1</translation>
    </message>
    <message>
        <source>StringNormalizer needs the system&apos;s locale that its attribute names, en_US.UTF-8 by default, and that is not installed.</source>
        <translation>StringNormalizer 需要其属性指定的系统区域设置（默认为 en_US.UTF-8），但它未安装。</translation>
    </message>
    <message>
        <source>ONNX Runtime does not know the operator %1 of the domain &apos;%2&apos;. Load the library that has it, or replace it with the rewrite replace-op.</source>
        <translation>ONNX Runtime 不认识域 &apos;%2&apos; 的算子 %1。请加载含该算子的库，或用重写 replace-op 替换它。</translation>
    </message>
    <message>
        <source>ONNX Runtime has no inverse of a one-sided DFT. The rewrite lower-dft turns it into real arithmetic.</source>
        <translation>ONNX Runtime 不支持单边 DFT 的逆变换。重写 lower-dft 可将它转为实数运算。</translation>
    </message>
    <message>
        <source>The index %1 is out of range: the axis allows %2 to %3.</source>
        <translation>索引 %1 超出了轴的范围（%2 到 %3）。</translation>
    </message>
    <message>
        <source>%1 elements cannot take the shape [%2].</source>
        <translation>%1 个元素无法构成形状 [%2]。</translation>
    </message>
    <message>
        <source>The parts must have the same size on every axis but %1.</source>
        <translation>除轴 %1 外，各部分在每个轴上的大小必须相同。</translation>
    </message>
    <message>
        <source>The input has %1 channels, but the kernels expect %2.</source>
        <translation>输入有 %1 个通道，而卷积核适用于 %2 个。</translation>
    </message>
    <message>
        <source>The input is smaller than the kernel.</source>
        <translation>输入比核还小。</translation>
    </message>
    <message>
        <source>Input %1 of %2 takes %3, and this is %4.</source>
        <translation>%2 的输入 %1 需要 %3，而这是 %4。</translation>
    </message>
    <message>
        <source>Inputs %1 and %2 of %3 must have the same type, but this is %4 and &apos;%5&apos; is %6. A Cast would fix that.</source>
        <translation>%3 的输入 %1 和 %2 类型必须相同，但这个是 %4，而 &apos;%5&apos; 是 %6。可用 Cast 修复。</translation>
    </message>
    <message>
        <source>Cannot copy weights to the temporary folder %1: %2.</source>
        <translation>无法将权重复制到临时文件夹 %1：%2。</translation>
    </message>
    <message>
        <source>The attribute &apos;%1&apos; holds values that Graft cannot check.</source>
        <translation>属性 &apos;%1&apos; 含有 Graft 无法检查的值。</translation>
    </message>
    <message>
        <source>The value &apos;%1&apos; is defined more than once.</source>
        <translation>值 &apos;%1&apos; 被定义了多次。</translation>
    </message>
    <message>
        <source>It reads &apos;%1&apos;, which no node, input or initializer provides.</source>
        <translation>它读取 &apos;%1&apos;，但没有节点、输入或初始化器提供该值。</translation>
    </message>
    <message>
        <source>Nothing computes the output &apos;%1&apos;.</source>
        <translation>没有节点计算输出 &apos;%1&apos;。</translation>
    </message>
    <message>
        <source>It is part of a cycle: it depends on its own output.</source>
        <translation>它处于环中：依赖于自身的输出。</translation>
    </message>
    <message>
        <source>The nodes are not sorted: this one is listed before the node that computes &apos;%1&apos;.</source>
        <translation>节点未排序：此节点排在计算 &apos;%1&apos; 的节点之前。</translation>
    </message>
    <message>
        <source>Several nodes are named &apos;%1&apos;, which ONNX Runtime refuses.</source>
        <translation>有多个节点名为 &apos;%1&apos;，ONNX Runtime 不接受重名。</translation>
    </message>
    <message>
        <source>The tensor holds %1 bytes, but %2 takes %3.</source>
        <translation>张量含 %1 字节，而 %2 需要 %3 字节。</translation>
    </message>
    <message>
        <source>no value</source>
        <translation>无值</translation>
    </message>
    <message>
        <source>Not checked, since the original model does not run. %1</source>
        <translation>未检查，因为原模型无法运行。%1</translation>
    </message>
    <message>
        <source>The original model runs, but the result does not. %1</source>
        <translation>原模型可以运行，但结果模型不能。%1</translation>
    </message>
    <message>
        <source>The output &apos;%1&apos; is different.</source>
        <translation>输出 &apos;%1&apos; 不同。</translation>
    </message>
    <message>
        <source>The first node that diverges is the %1 &apos;%2&apos;.</source>
        <translation>首个出现偏差的节点是 %1 &apos;%2&apos;。</translation>
    </message>
    <message>
        <source>your data</source>
        <translation>你的数据</translation>
    </message>
    <message>
        <source>generated inputs</source>
        <translation>生成的输入</translation>
    </message>
    <message>
        <source>your data and on generated inputs</source>
        <translation>你的数据和生成的输入</translation>
    </message>
    <message>
        <source>%1 of one size, since the original did not run on other sizes</source>
        <translation>%1（仅一种尺寸，因为原模型无法以其他尺寸运行）</translation>
    </message>
    <message>
        <source>The outputs are identical on %1.</source>
        <translation>使用%1时，输出完全相同。</translation>
    </message>
    <message>
        <source>The outputs are the same on %1 (largest relative error %2).</source>
        <translation>使用%1时，输出一致（最大相对误差 %2）。</translation>
    </message>
    <message>
        <source>%1 is %2, but must not be negative.</source>
        <translation>%1 是 %2，但不能为负数。</translation>
    </message>
    <message>
        <source>%1 is too large.</source>
        <translation>%1 太大。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is of type %2, and a penalty needs a float tensor.</source>
        <translation>&apos;%1&apos; 的类型是 %2，而惩罚项需要浮点张量。</translation>
    </message>
    <message>
        <source>The L1 coefficient of &apos;%1&apos;</source>
        <translation>&apos;%1&apos; 的 L1 系数</translation>
    </message>
    <message>
        <source>The L2 coefficient of &apos;%1&apos;</source>
        <translation>&apos;%1&apos; 的 L2 系数</translation>
    </message>
    <message>
        <source>Both coefficients of &apos;%1&apos; are zero, so its penalty would do nothing.</source>
        <translation>&apos;%1&apos; 的两个系数都为零，其惩罚项不会起作用。</translation>
    </message>
    <message>
        <source>l1_weight and l2_weight are both zero, so the loss would always be zero.</source>
        <translation>l1_weight 和 l2_weight 都为零，损失将始终为零。</translation>
    </message>
    <message>
        <source>eps is %1, but must lie between 0 and 0.5.</source>
        <translation>eps 是 %1，但必须介于 0 和 0.5 之间。</translation>
    </message>
    <message>
        <source>The loss and the label each need a name.</source>
        <translation>损失和标签都需要名称。</translation>
    </message>
    <message>
        <source>The loss, the label and the sample weights need different names.</source>
        <translation>损失、标签和样本权重的名称必须各不相同。</translation>
    </message>
    <message>
        <source>A penalty cannot be added with the reduction &apos;none&apos;, which gives one loss for each sample.</source>
        <translation>归约为 &apos;none&apos; 时每个样本各有一个损失，无法添加惩罚项。</translation>
    </message>
    <message>
        <source>A loss with the reduction &apos;none&apos; cannot be added to another.</source>
        <translation>归约为 &apos;none&apos; 的损失不能加到另一个损失上。</translation>
    </message>
    <message>
        <source>The axis %1 does not exist: &apos;%2&apos; is %3.</source>
        <translation>轴 %1 不存在：&apos;%2&apos; 是 %3。</translation>
    </message>
    <message>
        <source>Nothing can be added to &apos;%1&apos;: with the reduction &apos;none&apos; it holds one loss for each sample.</source>
        <translation>无法向 &apos;%1&apos; 添加任何内容：其归约为 &apos;none&apos;，每个样本各有一个损失。</translation>
    </message>
    <message>
        <source>The output &apos;%1&apos; is not a loss: it does not hold exactly one float.</source>
        <translation>输出 &apos;%1&apos; 不是损失：它并非恰好含一个浮点数。</translation>
    </message>
    <message>
        <source>The model has no loss named &apos;%1&apos;. Add a loss first.</source>
        <translation>模型没有名为 &apos;%1&apos; 的损失。请先添加损失。</translation>
    </message>
    <message>
        <source>The model has no loss named &apos;%1&apos;. It has %2.</source>
        <translation>模型没有名为 &apos;%1&apos; 的损失。它有 %2。</translation>
    </message>
    <message>
        <source>The model now imports opset %1, which the loss needs.</source>
        <translation>模型现已导入损失所需的算子集 %1。</translation>
    </message>
    <message>
        <source>The model already had a value named &apos;%1&apos;; that one is now &apos;%2&apos;.</source>
        <translation>模型已有名为 &apos;%1&apos; 的值；该值现改为 &apos;%2&apos;。</translation>
    </message>
    <message numerus="yes">
        <source>Removed %n node(s) that only the other outputs needed.</source>
        <translation>
            <numerusform>已移除 %n 个只有其他输出才需要的节点。</numerusform>
        </translation>
    </message>
    <message>
        <source>There is only one class, so this loss is always zero. For one logit, use bce_logits.</source>
        <translation>只有一个类别，因此该损失始终为零。对于单个 logit，请使用 bce_logits。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a ZipMap&apos;s output, so the loss uses the tensor behind it, &apos;%2&apos;. Labels are class positions, counted from 0.</source>
        <translation>&apos;%1&apos; 是 ZipMap 的输出，因此对其背后的张量 &apos;%2&apos; 评分。标签是类别的位置，从 0 起。</translation>
    </message>
    <message>
        <source>No tensor is chosen for a penalty.</source>
        <translation>没有为惩罚项选择张量。</translation>
    </message>
    <message>
        <source>At opset %1 this loss needs a fixed number of classes, but the model&apos;s is dynamic.</source>
        <translation>在算子集 %1 中，此损失需要固定的类别数，而模型未确定该数目。</translation>
    </message>
    <message>
        <source>it has a term that this version of Graft does not know</source>
        <translation>它含有此版本的 Graft 不认识的项</translation>
    </message>
    <message>
        <source>a newer version of Graft wrote it</source>
        <translation>它由更新版本的 Graft 写入</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>它已损坏</translation>
    </message>
    <message>
        <source>the model has no such output</source>
        <translation>模型没有该输出</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no longer part of it</source>
        <translation>&apos;%1&apos; 已不再是它的一部分</translation>
    </message>
    <message>
        <source>The model&apos;s own loss</source>
        <translation>模型自带的损失</translation>
    </message>
    <message>
        <source>The model&apos;s record of its losses is ignored: %1.</source>
        <translation>已忽略模型的损失记录：%1。</translation>
    </message>
    <message>
        <source>The record of the loss &apos;%1&apos; is stale, and is ignored: %2.</source>
        <translation>损失 &apos;%1&apos; 的记录已过时，已被忽略：%2。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds labels or integers (%2), which have no gradient. Put the loss on the probabilities or logits that it comes from.</source>
        <translation>&apos;%1&apos; 含标签或整数（%2），它们没有梯度。请对产生它的概率或 logits 评分。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is of type %2, and a loss needs a float tensor.</source>
        <translation>&apos;%1&apos; 的类型是 %2，而损失需要浮点张量。</translation>
    </message>
    <message>
        <source>The log loss takes probabilities of shape [N, k] or [N], and &apos;%1&apos; is %2.</source>
        <translation>对数损失需要形状为 [N, k] 或 [N] 的概率，而 &apos;%1&apos; 是 %2。</translation>
    </message>
    <message>
        <source>Squared error</source>
        <translation>平方误差</translation>
    </message>
    <message>
        <source>For regression. Large errors count most.</source>
        <translation>用于回归。大误差影响最大。</translation>
    </message>
    <message>
        <source>Absolute error</source>
        <translation>绝对误差</translation>
    </message>
    <message>
        <source>For regression with outliers.</source>
        <translation>用于有离群值的回归。</translation>
    </message>
    <message>
        <source>Elastic</source>
        <translation>弹性</translation>
    </message>
    <message>
        <source>For regression: a mix of absolute and squared error.</source>
        <translation>用于回归：绝对误差与平方误差的混合。</translation>
    </message>
    <message>
        <source>Huber</source>
        <translation>Huber</translation>
    </message>
    <message>
        <source>For regression: squared up to δ, and linear beyond.</source>
        <translation>用于回归：δ 以内为平方，超出后为线性。</translation>
    </message>
    <message>
        <source>Log loss</source>
        <translation>对数损失</translation>
    </message>
    <message>
        <source>For a classifier that gives probabilities.</source>
        <translation>用于输出概率的分类器。</translation>
    </message>
    <message>
        <source>Cross-entropy</source>
        <translation>交叉熵</translation>
    </message>
    <message>
        <source>For a classifier that gives logits, one for each class.</source>
        <translation>用于为每个类别输出一个 logit 的分类器。</translation>
    </message>
    <message>
        <source>Binary cross-entropy</source>
        <translation>二元交叉熵</translation>
    </message>
    <message>
        <source>For logits of independent yes-or-no decisions.</source>
        <translation>用于各自回答是或否的 logits。</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Multiply-adds</source>
        <translation>乘加次数</translation>
    </message>
    <message>
        <source>Gradient norm</source>
        <translation>梯度范数</translation>
    </message>
    <message>
        <source>Largest magnitude</source>
        <translation>最大绝对值</translation>
    </message>
    <message>
        <source>Share of zeros</source>
        <translation>零值占比</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>ONNX graph</source>
        <translation>ONNX 图</translation>
    </message>
    <message>
        <source>Drawn by Graft</source>
        <translation>由 Graft 绘制</translation>
    </message>
    <message>
        <source>There is not enough memory for the image.</source>
        <translation>内存不足，无法生成图像。</translation>
    </message>
    <message>
        <source>The image could not be encoded.</source>
        <translation>无法编码图像。</translation>
    </message>
    <message>
        <source>The graph is too large for a PNG, and is drawn at %1 %. SVG and PDF keep all detail.</source>
        <translation>图对 PNG 来说太大，已按 %1% 绘制。SVG 和 PDF 可保留全部细节。</translation>
    </message>
    <message>
        <source>Cannot tell the format of %1: the name must end in .svg, .png, .pdf or .dot.</source>
        <translation>无法判断 %1 的格式：名称必须以 .svg、.png、.pdf 或 .dot 结尾。</translation>
    </message>
    <message>
        <source>About Graft</source>
        <translation>关于 Graft</translation>
    </message>
    <message>
        <source>Graft %1, an editor for ONNX models</source>
        <translation>Graft %1，ONNX 模型编辑器</translation>
    </message>
    <message>
        <source>It is built on Qt %1, ONNX, ONNX Runtime, Graphviz, libzip and QCustomPlot. Because of QCustomPlot, this program comes under the GNU General Public License, version 3, and without any warranty.

Graft makes no network requests.</source>
        <translation>它基于 Qt %1、ONNX、ONNX Runtime、Graphviz、libzip 和 QCustomPlot 构建。由于使用了 QCustomPlot，本程序遵循 GNU 通用公共许可证第 3 版，且不提供任何担保。

Graft 不发起任何网络请求。</translation>
    </message>
    <message>
        <source>Unsaved edits</source>
        <translation>未保存的编辑</translation>
    </message>
    <message>
        <source>Save the edits to %1 before closing it?</source>
        <translation>关闭前是否保存对 %1 的编辑？</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>拖动</translation>
    </message>
    <message>
        <source>Pans</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>滚轮</translation>
    </message>
    <message>
        <source>Zooms to the cursor</source>
        <translation>以光标为中心缩放</translation>
    </message>
    <message>
        <source>Shift+wheel, Page Up, Page Down</source>
        <translation>Shift+滚轮、Page Up、Page Down</translation>
    </message>
    <message>
        <source>Scrolls along the graph</source>
        <translation>沿图滚动</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>单击</translation>
    </message>
    <message>
        <source>Selects a node, a weight&apos;s row or an edge</source>
        <translation>选择节点、权重行或边</translation>
    </message>
    <message>
        <source>Ctrl+click</source>
        <translation>Ctrl+单击</translation>
    </message>
    <message>
        <source>Adds to the selection, or removes from it</source>
        <translation>加入或移出所选内容</translation>
    </message>
    <message>
        <source>Shift+drag, Ctrl+drag</source>
        <translation>Shift+拖动、Ctrl+拖动</translation>
    </message>
    <message>
        <source>Selects with a rubber band</source>
        <translation>框选</translation>
    </message>
    <message>
        <source>Double-click, Enter</source>
        <translation>双击、Enter</translation>
    </message>
    <message>
        <source>Folds or unfolds a block, or opens a subgraph</source>
        <translation>折叠或展开块，或打开子图</translation>
    </message>
    <message>
        <source>Double-click a weight</source>
        <translation>双击权重</translation>
    </message>
    <message>
        <source>Shows its values</source>
        <translation>显示它的值</translation>
    </message>
    <message>
        <source>Drag from the dot under a card</source>
        <translation>从卡片下方的圆点拖动</translation>
    </message>
    <message>
        <source>Draws a wire to an input or an output</source>
        <translation>向输入或输出连线</translation>
    </message>
    <message>
        <source>Click an edge, then Delete</source>
        <translation>单击边，再按 Delete</translation>
    </message>
    <message>
        <source>Disconnects it</source>
        <translation>将其断开</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Follow the edges</source>
        <translation>沿边移动</translation>
    </message>
    <message>
        <source>Shift+arrow keys</source>
        <translation>Shift+方向键</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Clears the selection</source>
        <translation>取消选择</translation>
    </message>
    <message>
        <source>Mouse and keys</source>
        <translation>鼠标和按键</translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; is not a whole number.</source>
        <translation>%1：&apos;%2&apos; 不是整数。</translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; is not a number.</source>
        <translation>%1：&apos;%2&apos; 不是数字。</translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; is not a JSON object.</source>
        <translation>%1：&apos;%2&apos; 不是 JSON 对象。</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) added</source>
        <translation>
            <numerusform>新增 %n 个节点</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) removed</source>
        <translation>
            <numerusform>移除 %n 个节点</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing to change</source>
        <translation>无需更改</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Write a name, &apos;=&apos; and a value.</source>
        <translation>请写出名称、&apos;=&apos; 和值。</translation>
    </message>
    <message>
        <source>new entry</source>
        <translation>新条目</translation>
    </message>
    <message>
        <source>key = value</source>
        <translation>键 = 值</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>new import</source>
        <translation>新导入</translation>
    </message>
    <message>
        <source>domain = version</source>
        <translation>域 = 版本</translation>
    </message>
    <message numerus="yes">
        <source>%n item(s) selected</source>
        <translation>
            <numerusform>已选择 %n 项</numerusform>
        </translation>
    </message>
    <message>
        <source>Open the subgraph</source>
        <translation>打开子图</translation>
    </message>
    <message>
        <source>View the values…</source>
        <translation>查看值…</translation>
    </message>
    <message>
        <source>Unset</source>
        <translation>取消设置</translation>
    </message>
    <message>
        <source>required</source>
        <translation>必填</translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation>%1（默认）</translation>
    </message>
    <message>
        <source>Add an empty subgraph</source>
        <translation>添加空子图</translation>
    </message>
    <message>
        <source>new attribute</source>
        <translation>新属性</translation>
    </message>
    <message>
        <source>Add an attribute…</source>
        <translation>添加属性…</translation>
    </message>
    <message>
        <source>not connected</source>
        <translation>未连接</translation>
    </message>
    <message>
        <source>New input…</source>
        <translation>新建输入…</translation>
    </message>
    <message>
        <source>New weight…</source>
        <translation>新建权重…</translation>
    </message>
    <message>
        <source>Connect to…</source>
        <translation>连接到…</translation>
    </message>
    <message>
        <source>Transpose before…</source>
        <translation>在之前转置…</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>断开</translation>
    </message>
    <message>
        <source>omitted</source>
        <translation>已省略</translation>
    </message>
    <message>
        <source>Make it an output</source>
        <translation>设为输出</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Transpose after…</source>
        <translation>在之后转置…</translation>
    </message>
    <message>
        <source>Add another output</source>
        <translation>再添加一个输出</translation>
    </message>
    <message>
        <source>Remove this output</source>
        <translation>移除此输出</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a size nor a name.</source>
        <translation>&apos;%1&apos; 既不是大小也不是名称。</translation>
    </message>
    <message>
        <source>Elements</source>
        <translation>元素</translation>
    </message>
    <message>
        <source>Trainable</source>
        <translation>可训练</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Data file</source>
        <translation>数据文件</translation>
    </message>
    <message>
        <source>Initializer</source>
        <translation>初始化器</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Only declare a shape…</source>
        <translation>仅声明形状…</translation>
    </message>
    <message>
        <source>Declared as</source>
        <translation>声明为</translation>
    </message>
    <message>
        <source>sparse</source>
        <translation>稀疏</translation>
    </message>
    <message>
        <source>Made by</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>使用方</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>可选</translation>
    </message>
    <message>
        <source>any number</source>
        <translation>任意个数</translation>
    </message>
    <message>
        <source>%1, unchanged since opset %2</source>
        <translation>%1，自算子集 %2 起未变</translation>
    </message>
    <message>
        <source>other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>default %1</source>
        <translation>默认 %1</translation>
    </message>
    <message>
        <source>Linear regression</source>
        <translation>线性回归</translation>
    </message>
    <message>
        <source>Two nodes. Try a loss and a penalty on it.</source>
        <translation>两个节点。可在上面试试损失和惩罚项。</translation>
    </message>
    <message>
        <source>Small classifier</source>
        <translation>小型分类器</translation>
    </message>
    <message>
        <source>Two layers that give logits for three classes.</source>
        <translation>两层网络，输出三个类别的 logits。</translation>
    </message>
    <message>
        <source>Edge filter</source>
        <translation>边缘滤波器</translation>
    </message>
    <message>
        <source>Convolutions on images of any size.</source>
        <translation>对任意尺寸的图像做卷积。</translation>
    </message>
    <message>
        <source>Branches</source>
        <translation>分支</translation>
    </message>
    <message>
        <source>An If node with two subgraphs to look into.</source>
        <translation>一个 If 节点，带两个可查看的子图。</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Leave empty for no comparison</source>
        <translation>留空则不比较</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>文件…</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>文件夹…</translation>
    </message>
    <message>
        <source>Relative tolerance</source>
        <translation>相对容差</translation>
    </message>
    <message>
        <source>Absolute tolerance</source>
        <translation>绝对容差</translation>
    </message>
    <message>
        <source>Every run is compared with this file: an .npz keyed by output name, one of ONNX&apos;s test-data folders, or an .npy, .pb or table for the first output.</source>
        <translation>每次运行都会与以输出名为键的 .npz 或 ONNX 测试数据文件夹比较，或将第一个输出与 .npy、.pb 或表格比较。</translation>
    </message>
    <message>
        <source>Expected outputs:</source>
        <translation>预期输出：</translation>
    </message>
    <message>
        <source>Relative tolerance:</source>
        <translation>相对容差：</translation>
    </message>
    <message>
        <source>Absolute tolerance:</source>
        <translation>绝对容差：</translation>
    </message>
    <message>
        <source>Compare with expected outputs</source>
        <translation>与预期输出比较</translation>
    </message>
    <message>
        <source>Values (*.npz *.npy *.pb *.csv *.tsv)</source>
        <translation>值 (*.npz *.npy *.pb *.csv *.tsv)</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>添加…</translation>
    </message>
    <message>
        <source>Remove all</source>
        <translation>全部移除</translation>
    </message>
    <message>
        <source>Execution provider:</source>
        <translation>执行提供程序：</translation>
    </message>
    <message>
        <source>Custom operators:</source>
        <translation>自定义算子：</translation>
    </message>
    <message>
        <source>A library runs its own code, so add only one that you trust. It stays loaded until this tab is closed.</source>
        <translation>库就是程序：请只添加你信任的库。它用于此标签页，直到标签页关闭。</translation>
    </message>
    <message>
        <source>Runtime</source>
        <translation>运行时</translation>
    </message>
    <message>
        <source>Choose a library of custom operators</source>
        <translation>选择自定义算子库</translation>
    </message>
    <message>
        <source>Libraries (*.so *.so.* *.dylib *.dll)</source>
        <translation>库 (*.so *.so.* *.dylib *.dll)</translation>
    </message>
    <message>
        <source>NumPy archive (*.npz)</source>
        <translation>NumPy 归档 (*.npz)</translation>
    </message>
    <message>
        <source>NumPy array (*.npy)</source>
        <translation>NumPy 数组 (*.npy)</translation>
    </message>
    <message>
        <source>ONNX value (*.pb)</source>
        <translation>ONNX 值 (*.pb)</translation>
    </message>
    <message>
        <source>Table (*.csv)</source>
        <translation>表格 (*.csv)</translation>
    </message>
    <message>
        <source>Export the outputs</source>
        <translation>导出输出</translation>
    </message>
    <message>
        <source>The outputs were not exported</source>
        <translation>未能导出输出</translation>
    </message>
    <message numerus="yes">
        <source>%n output(s) as expected.</source>
        <translation>
            <numerusform>%n 个输出符合预期。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n output(s) not as expected.</source>
        <translation>
            <numerusform>%n 个输出不符合预期。</numerusform>
        </translation>
    </message>
    <message>
        <source>From %1 to %2, mean %3</source>
        <translation>从 %1 到 %2，均值 %3</translation>
    </message>
    <message>
        <source>%1 NaN or infinite</source>
        <translation>%1 个 NaN 或无穷大</translation>
    </message>
    <message>
        <source>NumPy archives (*.npz)</source>
        <translation>NumPy 归档 (*.npz)</translation>
    </message>
    <message>
        <source>NumPy arrays (*.npy)</source>
        <translation>NumPy 数组 (*.npy)</translation>
    </message>
    <message>
        <source>ONNX tensors (*.pb)</source>
        <translation>ONNX 张量 (*.pb)</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>表格 (*.csv)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>The values were not exported</source>
        <translation>未能导出值</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Custom operators</source>
        <translation>自定义算子</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>a score of an output</comment>
        <translation>%2 的%1</translation>
    </message>
    <message>
        <source>Rewrites the data file without the bytes that this model no longer uses. Older copies of the model need those.</source>
        <translation>重写数据文件，去掉此模型不再使用的字节。模型的旧副本需要这些字节。</translation>
    </message>
    <message>
        <source>--%1 takes the name of a file to write.</source>
        <translation>--%1 需要一个要写入的文件名。</translation>
    </message>
    <message>
        <source>Columns of &apos;%1&apos;</source>
        <translation>&apos;%1&apos; 的列</translation>
    </message>
    <message>
        <source>Classes of &apos;%1&apos;</source>
        <translation>&apos;%1&apos; 的类别</translation>
    </message>
    <message>
        <source>Trained on</source>
        <translation>训练数据</translation>
    </message>
    <message>
        <source>Another Graft is changing %1. Waiting for it to finish…</source>
        <translation>另一个 Graft 正在修改 %1。正在等待其完成…</translation>
    </message>
    <message>
        <source>Every step</source>
        <translation>每个步骤</translation>
    </message>
    <message>
        <source>Every rewrite</source>
        <translation>每个重写</translation>
    </message>
    <message>
        <source>Generated inputs</source>
        <translation>生成的输入</translation>
    </message>
    <message numerus="yes">
        <source>Training %n tensor(s) with %1 parameters: %2.</source>
        <translation>
            <numerusform>训练 %n 个张量，共 %1 个参数：%2。</numerusform>
        </translation>
    </message>
    <message>
        <source>Not trained: %1.</source>
        <translation>不训练：%1。</translation>
    </message>
    <message>
        <source>The training was stopped after step %1.</source>
        <translation>训练在第 %1 步后停止。</translation>
    </message>
    <message>
        <source>The weights are those of that step.</source>
        <translation>权重为该步的权重。</translation>
    </message>
    <message>
        <source>The share of the rows to use for validation, such as 0.2. If the model was trained on this data before, the same rows are used.</source>
        <translation>留作验证的行的比例，例如 0.2。对于模型以前训练过的数据，沿用当时的行。</translation>
    </message>
    <message>
        <source>This saves %1, and removes from %2 the %3 of weights that it no longer uses.</source>
        <translation>这将保存 %1，并从 %2 中删除不再使用的 %3 权重。</translation>
    </message>
    <message>
        <source>In this folder, that applies to %1.</source>
        <translation>在此文件夹中，这涉及 %1。</translation>
    </message>
    <message>
        <source>The data file holds nothing that this model does not use.</source>
        <translation>数据文件中没有此模型不使用的内容。</translation>
    </message>
    <message>
        <source>Compact the data file</source>
        <translation>压缩数据文件</translation>
    </message>
    <message>
        <source>Save and compact</source>
        <translation>保存并压缩</translation>
    </message>
    <message>
        <source>Co&amp;mpact the data file…</source>
        <translation>压缩数据文件(&amp;M)…</translation>
    </message>
    <message>
        <source>Row %1 of &apos;%2&apos; has the class −100, which this loss does not leave out. Remove the loss, and add it again.</source>
        <translation>&apos;%2&apos; 的第 %1 行类别为 −100，此损失不会忽略它。请删除损失后重新添加。</translation>
    </message>
    <message>
        <source>The column &apos;%1&apos; names %2 of the model&apos;s %3 classes, and the model knows them only by number. List all their names in its order.</source>
        <translation>列 &apos;%1&apos; 只给出了模型 %3 个类别中的 %2 个，而模型只知道类别编号。请按模型的顺序列出全部名称。</translation>
    </message>
    <message numerus="yes">
        <source>The model was trained with the column(s) %1 for &apos;%2&apos;, which the table lacks. Rename the columns, or choose them for that input.</source>
        <translation>
            <numerusform>模型训练时 &apos;%2&apos; 使用了列 %1，但表中没有。请重命名列，或为该输入选择列。</numerusform>
        </translation>
    </message>
    <message>
        <source>No column is named as in the model&apos;s training (%1), so &apos;%2&apos; takes them in the table&apos;s order.</source>
        <translation>没有与训练时同名的列（%1），因此 &apos;%2&apos; 按表中顺序取列。</translation>
    </message>
    <message>
        <source>the length of the past</source>
        <translation>历史长度</translation>
    </message>
    <message>
        <source>all ones</source>
        <translation>全为 1</translation>
    </message>
    <message>
        <source>16 kHz</source>
        <translation>16 kHz</translation>
    </message>
    <message>
        <source>a causal mask</source>
        <translation>因果掩码</translation>
    </message>
    <message>
        <source>a mask of the given lengths</source>
        <translation>给定长度的掩码</translation>
    </message>
    <message>
        <source>a mask with a gap</source>
        <translation>带空缺的掩码</translation>
    </message>
    <message>
        <source>a mask that hides nothing</source>
        <translation>不遮挡任何内容的掩码</translation>
    </message>
    <message>
        <source>positions from %1</source>
        <translation>从 %1 开始的位置</translation>
    </message>
    <message>
        <source>two segments</source>
        <translation>两个片段</translation>
    </message>
    <message>
        <source>all zeros</source>
        <translation>全为 0</translation>
    </message>
    <message>
        <source>the true length</source>
        <translation>实际长度</translation>
    </message>
    <message>
        <source>lengths with a gap</source>
        <translation>带空缺的长度</translation>
    </message>
    <message>
        <source>whether there is a past</source>
        <translation>是否有历史</translation>
    </message>
    <message>
        <source>an empty cache</source>
        <translation>空缓存</translation>
    </message>
    <message>
        <source>The inputs are too large to generate: with &apos;%1&apos;, of the shape %2, they have over %3 elements in all. Give them values, or make their dimensions smaller.</source>
        <translation>输入太大，无法生成：加上形状为 %2 的 &apos;%1&apos;，总元素数超过 %3。请提供取值，或减小维度。</translation>
    </message>
    <message>
        <source>as chosen</source>
        <translation>按所选</translation>
    </message>
    <message>
        <source>The results depend on made-up values for %1.</source>
        <translation>结果基于为 %1 虚构的值。</translation>
    </message>
    <message>
        <source>The batch size of &apos;%1&apos; is declared as dynamic, but the graph needs it to be %2.</source>
        <translation>&apos;%1&apos; 的批大小声明为可变，但图要求其为 %2。</translation>
    </message>
    <message>
        <source>The image %1 has %2 × %3 pixels, which is too large to read.</source>
        <translation>图片 %1 有 %2 × %3 像素，太大而无法读取。</translation>
    </message>
    <message>
        <source>No column names the images of &apos;%1&apos;, so they go with the rows in the order of their names.</source>
        <translation>没有列给出 &apos;%1&apos; 的图片名，因此按名称顺序与各行对应。</translation>
    </message>
    <message>
        <source>The images for &apos;%1&apos; are matched to the table&apos;s rows by file name.</source>
        <translation>表的各行按名称匹配 &apos;%1&apos; 的图片。</translation>
    </message>
    <message>
        <source>Images that the table does not name are left out: %1 of %2.</source>
        <translation>表中未列出的图片被略过：%2 张中的 %1 张。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>There is no image &apos;%1&apos;.</source>
        <translation>没有图片 &apos;%1&apos;。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; may mean %2 or %3.</source>
        <translation>&apos;%1&apos; 可能指 %2 或 %3。</translation>
    </message>
    <message>
        <source>Line %1 names the image %2 too.</source>
        <translation>第 %1 行也指定了图片 %2。</translation>
    </message>
    <message>
        <source>random</source>
        <translation>随机</translation>
    </message>
    <message numerus="yes">
        <source>The model was trained on this data before, so the same %n row(s) are held out.</source>
        <translation>
            <numerusform>模型以前用这些数据训练过，因此留出相同的 %n 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>The model was trained on all of these rows before, so none is left for validation.</source>
        <translation>模型以前用所有这些行训练过，因此没有可用于验证的行。</translation>
    </message>
    <message>
        <source>Row %1 of &apos;%2&apos; holds %3, and a sample&apos;s weight must not be negative.</source>
        <translation>&apos;%2&apos; 的第 %1 行为 %3，样本权重不能为负。</translation>
    </message>
    <message>
        <source>The data has no &apos;%1&apos;, so it is generated: %2.</source>
        <translation>数据中没有 &apos;%1&apos;，因此自动生成：%2。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a sum over the samples, so the objective depends on the batch size.</source>
        <translation>&apos;%1&apos; 不是对样本的求和，因此最小化的目标取决于批大小。</translation>
    </message>
    <message>
        <source>loss %1 per row</source>
        <translation>每行损失 %1</translation>
    </message>
    <message>
        <source>%1, accuracy %2 %</source>
        <translation>%1，准确率 %2 %</translation>
    </message>
    <message>
        <source>None of the tensors that the loss depends on is trainable. Mark some as trainable.</source>
        <translation>损失所依赖的张量都不可训练。请将一些标记为可训练。</translation>
    </message>
    <message>
        <source>The model has no tensor to train. If its weights are attributes, the rewrite lift-ml-ops helps; if they are Constant nodes, lift-constants.</source>
        <translation>模型没有可训练的张量。若权重是属性，可用 lift-ml-ops；若是 Constant 节点，可用 lift-constants。</translation>
    </message>
    <message>
        <source>The weights are those after step %1, the best that were seen.</source>
        <translation>权重为第 %1 步之后的权重，即所见最好的。</translation>
    </message>
    <message>
        <source>The weights stay as they were.</source>
        <translation>权重保持不变。</translation>
    </message>
    <message>
        <source>The training made the model worse: its loss went from %1 to %2. A lower learning rate may help.</source>
        <translation>训练使模型变差：损失从 %1 变为 %2。降低学习率可能有帮助。</translation>
    </message>
    <message>
        <source>The training did not improve the model: its loss went from %1 to %2.</source>
        <translation>训练没有改进模型：损失从 %1 变为 %2。</translation>
    </message>
    <message>
        <source>No row contributes to the loss: each has the weight 0, or an ignored label.</source>
        <translation>没有有效的行：每行的权重为 0，或标签被忽略。</translation>
    </message>
    <message>
        <source>The training was interrupted in epoch %1. %2</source>
        <translation>训练在第 %1 轮中断。%2</translation>
    </message>
    <message>
        <source>The training diverged in epoch %1. %2 A lower learning rate may help.</source>
        <translation>训练在第 %1 轮发散。%2 降低学习率可能有帮助。</translation>
    </message>
    <message>
        <source>Its kernel &apos;%1&apos; has no fixed size. Give the node the attribute kernel_shape.</source>
        <translation>其卷积核 &apos;%1&apos; 没有固定大小。请为节点设置属性 kernel_shape。</translation>
    </message>
    <message>
        <source>The number of axes of &apos;%1&apos; changes with the sizes of the inputs. Fix those with set-shape, or give its axes to a Squeeze before it.</source>
        <translation>&apos;%1&apos; 的轴数随输入大小变化。请用 set-shape 固定输入，或为其前面的 Squeeze 指定轴。</translation>
    </message>
    <message>
        <source>Its inputs and attributes do not fit together. Check the model, and fix its problems first.</source>
        <translation>其输入与属性不匹配。请检查模型并先修复问题。</translation>
    </message>
    <message numerus="yes">
        <source>Replaced %n scikit-learn operator(s) by standard ones first.</source>
        <translation>
            <numerusform>已先将 %n 个 scikit-learn 算子替换为标准算子。</numerusform>
        </translation>
    </message>
    <message>
        <source>The gradients need the model in another form, and converting it changes its results. %1</source>
        <translation>求梯度需要转换模型，而转换会改变其结果。%1</translation>
    </message>
    <message>
        <source>Compared the converted model with the original. %1</source>
        <translation>已将转换后的模型与原模型比较。%1</translation>
    </message>
    <message>
        <source>Its output_shape is smaller than its input, so ONNX cannot infer a shape. Use the attribute pads instead.</source>
        <translation>其 output_shape 小于输入，ONNX 无法推出形状。请改用属性 pads。</translation>
    </message>
    <message>
        <source>%1 is not compacted, because it also holds the weights of %2. Save this model under a new name, which gives it a data file of its own.</source>
        <translation>未压缩 %1，因为其中还有 %2 的权重。请将此模型另存为新名称，以获得独立的数据文件。</translation>
    </message>
    <message>
        <source>Removed %1 from %2: weights that this model no longer uses. Older copies of the model that shared the file have lost their weights.</source>
        <translation>已从 %2 删除 %1 此模型不再使用的权重。共用该文件的旧副本已失去权重。</translation>
    </message>
    <message>
        <source>Another program changed %1 during the save. Save again.</source>
        <translation>保存期间另一个程序修改了 %1。请再次保存。</translation>
    </message>
    <message>
        <source>Cannot write %1: Graft could not open it again. %2</source>
        <translation>无法写入 %1：Graft 将无法再次打开它。%2</translation>
    </message>
    <message>
        <source>The model was saved, but its data file still has a temporary name. Compact it again. %1</source>
        <translation>模型已保存，但其数据文件仍是临时名称。请再次压缩。%1</translation>
    </message>
    <message>
        <source>a number of 0 or more</source>
        <translation>不小于 0 的数</translation>
    </message>
    <message>
        <source>The step was applied although it changes the model&apos;s results. %1</source>
        <translation>该步骤会改变模型的结果，但已应用。%1</translation>
    </message>
    <message>
        <source>The step changes the model&apos;s results. %1 To accept that, give the step a &quot;tolerance&quot;, or &quot;verify&quot;: false.</source>
        <translation>该步骤会改变模型的结果。%1 如要接受，请为步骤设置 &quot;tolerance&quot; 或 &quot;verify&quot;: false。</translation>
    </message>
    <message>
        <source>It does not say how many heads it has.</source>
        <translation>未指明头的数量。</translation>
    </message>
    <message>
        <source>Graft knows the opsets up to %1, so it cannot tell what an operator means at opset %2.</source>
        <translation>Graft 只支持到 opset %1，因此无法确定算子在 opset %2 中的含义。</translation>
    </message>
    <message>
        <source>The relative error to accept; 0.02 for float16, and 0.0001 from float64 to float32.</source>
        <translation>可接受的相对误差；float16 为 0.02，从 float64 到 float32 为 0.0001。</translation>
    </message>
    <message>
        <source>ONNX&apos;s definition would round its attributes to whole numbers.</source>
        <translation>ONNX 的定义会将其属性取整。</translation>
    </message>
    <message>
        <source>The numbers in %1 lie beyond the range of float16, so the nodes that read them keep their type.</source>
        <translation>%1 中的数超出 float16 的范围，因此读取它们的节点保持原类型。</translation>
    </message>
    <message numerus="yes">
        <source>Kept the type of %n node(s) that compute with sizes or other whole numbers, which float16 holds exactly only up to 2048.</source>
        <translation>
            <numerusform>保留了 %n 个计算大小或其他整数的节点的类型，因为 float16 只能精确表示到 2048。</numerusform>
        </translation>
    </message>
    <message>
        <source>Before opset 20 it takes only images.</source>
        <translation>在 opset 20 之前它只接受图像。</translation>
    </message>
    <message>
        <source>At opset %1 it cannot shrink an axis in the same way.</source>
        <translation>在 opset %1 中它无法以相同方式缩小轴。</translation>
    </message>
    <message>
        <source>The relative error to accept.</source>
        <translation>可接受的相对误差。</translation>
    </message>
    <message>
        <source>Its target shape was written for the old size, and it is unclear which of its axes should change.</source>
        <translation>其目标形状是按旧大小写的，无法判断应改变哪个轴。</translation>
    </message>
    <message>
        <source>It needs a multiple of %1 on an axis that changes.</source>
        <translation>它要求被改变的轴是 %1 的倍数。</translation>
    </message>
    <message>
        <source>It works along an axis that a Reshape created, and it is unclear whether that axis or its neighbor should change.</source>
        <translation>它沿 Reshape 生成的轴运算，而根据旧大小无法判断应改变该轴还是相邻的轴。</translation>
    </message>
    <message>
        <source>The constant &apos;%1&apos; is %2, which seems to count the elements of the old size.</source>
        <translation>常量 &apos;%1&apos; 为 %2，似乎是旧大小的元素个数。</translation>
    </message>
    <message>
        <source>Its constant &apos;%1&apos; may be a table of positions that was cut to the old size.</source>
        <translation>其常量 &apos;%1&apos; 可能是按旧大小截取的位置表。</translation>
    </message>
    <message>
        <source>The opsets of &apos;%1&apos; are %2 and %3, and these operators may have changed in between: %4.</source>
        <translation>&apos;%1&apos; 的 opset 分别为 %2 和 %3，以下算子在其间可能有变化：%4。</translation>
    </message>
    <message>
        <source>Converted this model from opset %1 to %2.</source>
        <translation>已将此模型从 opset %1 转换到 %2。</translation>
    </message>
    <message>
        <source>Converted the new nodes from opset %1 to %2.</source>
        <translation>已将新节点从 opset %1 转换到 %2。</translation>
    </message>
    <message>
        <source>The opsets are %1 and %2, and neither model can be converted to the other&apos;s. %3</source>
        <translation>opset 分别为 %1 和 %2，两个模型都无法转换到对方的版本。%3</translation>
    </message>
    <message>
        <source>It reads position %1 of an axis of size %2, and it is unclear which position it should read at another size.</source>
        <translation>它取长度为 %2 的轴上的位置 %1，无法判断在其他大小下应取哪个位置。</translation>
    </message>
    <message>
        <source>Its constant &apos;%1&apos; was made for the old size.</source>
        <translation>其常量 &apos;%1&apos; 是按旧大小生成的。</translation>
    </message>
    <message>
        <source>Its attribute &apos;%1&apos; was made for the old size.</source>
        <translation>其属性 &apos;%1&apos; 是按旧大小设定的。</translation>
    </message>
    <message>
        <source>It spans %1 elements, the whole of a changed axis, and it is unclear how many it should span at another size.</source>
        <translation>它覆盖 %1 个元素，即被改变的整个轴，无法判断在其他大小下应覆盖多少。</translation>
    </message>
    <message>
        <source>The model accepts smaller sizes. At a larger size, %1 fails.</source>
        <translation>模型接受更小的大小。在更大的大小下，%1 会造成阻碍。</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>Positions near the end of a changed axis now count from its end, in %1.</source>
        <translation>在 %1 中，靠近被改变轴末尾的位置现在从末尾计数。</translation>
    </message>
    <message>
        <source>The blocks keep their size, and their number changes, in %1.</source>
        <translation>在 %1 中，块的大小不变，数量改变。</translation>
    </message>
    <message>
        <source>Inlined the call of a function that held the old sizes, at %1.</source>
        <translation>已在 %1 处内联了含有旧大小的函数调用。</translation>
    </message>
    <message>
        <source>The shape of its result at another size is not known.</source>
        <translation>其结果在其他大小下的形状未知。</translation>
    </message>
    <message>
        <source>In a batch of %1, &apos;%2&apos; differs from the results of the samples run one by one.</source>
        <translation>在大小为 %1 的批中，&apos;%2&apos; 与各样本单独运行的结果不同。</translation>
    </message>
    <message>
        <source>Its target shape is computed in part, and does not fit the new size.</source>
        <translation>其目标形状部分由计算得出，不适合新的大小。</translation>
    </message>
    <message>
        <source>It repeats its input %1 times, which may be the old size of a changed axis.</source>
        <translation>它将输入重复 %1 次，这可能是被改变轴的旧大小。</translation>
    </message>
    <message>
        <source>It resizes %1 to %2, and it is unclear what it should produce at another size.</source>
        <translation>它将 %1 缩放到 %2，无法判断在其他大小下应得到什么。</translation>
    </message>
    <message>
        <source>Whether the values of a quantized weight go through its scale and zero point. By default they do, unless they come as an array of integers.</source>
        <translation>量化权重的值是否经过其缩放和零点换算。默认换算，除非以整数数组给出。</translation>
    </message>
    <message>
        <source>Set by training: the column names, class names and validation split to store in the model.</source>
        <translation>由训练设置：模型应记住的数据信息。</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>Whether to check the step by running the model.</source>
        <translation>是否通过运行模型来检查该步骤。</translation>
    </message>
    <message>
        <source>The relative error to accept, such as 0.01. Without one, only rounding may differ.</source>
        <translation>可接受的相对误差，例如 0.01。未指定时只允许舍入差异。</translation>
    </message>
    <message>
        <source>That would change which weights are trained.</source>
        <translation>这会改变被训练的权重。</translation>
    </message>
    <message>
        <source>The fused weights would be too small for float16.</source>
        <translation>融合后的权重对 float16 来说太小。</translation>
    </message>
    <message>
        <source>Stores equal initializers once. Weights can then no longer be trained apart, so simplify merges only constants.</source>
        <translation>相同的初始化器只存储一次。此后权重无法分别训练，因此 simplify 只合并常量。</translation>
    </message>
    <message>
        <source>Going back to opset %1 changes the results. Convert the model to opset %2 first. %3</source>
        <translation>退回 opset %1 会改变结果。请先将模型转换到 opset %2。%3</translation>
    </message>
    <message>
        <source>How the samples&apos; losses are combined. The default depends on the loss function, or on the loss that it is added to.</source>
        <translation>如何合并各样本的损失。默认值取决于损失函数，或它所加入的损失。</translation>
    </message>
    <message>
        <source>The loss &apos;%1&apos; stays, since the model has no other output. Make its prediction an output first.</source>
        <translation>模型没有其他输出，因此保留损失 &apos;%1&apos;。请先将其预测设为输出。</translation>
    </message>
    <message>
        <source>A hand-built loss output to remove along with Graft&apos;s own losses.</source>
        <translation>除 Graft 自己的损失外要移除的输出：手工构建的损失。</translation>
    </message>
    <message>
        <source>Replace the model</source>
        <translation>替换模型</translation>
    </message>
    <message>
        <source>Replaces the model by another one. Training does this if the weights were edited while it ran.</source>
        <translation>用另一个模型替换它。若训练期间权重被编辑，训练会这样做。</translation>
    </message>
    <message>
        <source>It does not accept tensors of type %1.</source>
        <translation>它不接受 %1 类型的张量。</translation>
    </message>
    <message>
        <source>ONNX could not read the text again.</source>
        <translation>ONNX 无法重新读取该文本。</translation>
    </message>
    <message>
        <source>Cannot write %1: it is one of the files being read. Choose another name.</source>
        <translation>无法写入 %1：它是正在读取的文件之一。请选择其他名称。</translation>
    </message>
    <message>
        <source>Cannot write %1: it holds the weights of %2. Choose another name.</source>
        <translation>无法写入 %1：其中存有 %2 的权重。请选择其他名称。</translation>
    </message>
    <message>
        <source>Cannot write %1: another result goes to the same file. Choose another name.</source>
        <translation>无法写入 %1：另一个结果也写入同一文件。请选择其他名称。</translation>
    </message>
    <message>
        <source>A newer version of Graft wrote the model&apos;s record of its data, the metadata entry &apos;%1&apos;.</source>
        <translation>模型的数据记录（元数据项 &apos;%1&apos;）由更新版本的 Graft 写入。</translation>
    </message>
    <message>
        <source>The model&apos;s record of its data, the metadata entry &apos;%1&apos;, is damaged.</source>
        <translation>模型的数据记录（元数据项 &apos;%1&apos;）已损坏。</translation>
    </message>
    <message>
        <source>%1 (edited)</source>
        <translation>%1（已编辑）</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds log-probabilities, so the loss uses its exponential.</source>
        <translation>&apos;%1&apos; 是概率的对数，因此对其指数计算损失。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds probabilities, so the loss uses the logits behind it, &apos;%2&apos;.</source>
        <translation>&apos;%1&apos; 是概率，因此对其之前的 logits &apos;%2&apos; 计算损失。</translation>
    </message>
    <message>
        <source>Setting or statistic</source>
        <translation>设置或统计量</translation>
    </message>
    <message>
        <source>Constant of a formula</source>
        <translation>公式中的常量</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>掩码</translation>
    </message>
    <message>
        <source>Computed table</source>
        <translation>计算得到的表</translation>
    </message>
    <message>
        <source>Normalization</source>
        <translation>归一化</translation>
    </message>
    <message>
        <source>Not a parameter in PyTorch</source>
        <translation>在 PyTorch 中不是参数</translation>
    </message>
    <message>
        <source>It was stopped after %1. A Loop in it may be endless.</source>
        <translation>已在 %1 后停止。其中的 Loop 可能永不结束。</translation>
    </message>
    <message>
        <source>It was stopped after %1.</source>
        <translation>已在 %1 后停止。</translation>
    </message>
    <message>
        <source>Not checked, since a run of the original model did not finish. %1</source>
        <translation>未检查，因为原模型的一次运行没有完成。%1</translation>
    </message>
    <message>
        <source>The model runs too slowly for large and offset inputs to be tried.</source>
        <translation>模型运行太慢，未尝试较大和带偏移的输入。</translation>
    </message>
    <message>
        <source>Not checked, since a run of the result did not finish. %1</source>
        <translation>未检查，因为结果模型的一次运行没有完成。%1</translation>
    </message>
    <message>
        <source>Not checked, since the step changes how the random numbers behind &apos;%1&apos; are drawn. Nothing else differs.</source>
        <translation>未检查，因为该步骤改变了 &apos;%1&apos; 所用随机数的抽取方式。其余没有差异。</translation>
    </message>
    <message>
        <source>Not checked, since a changed branch of the If behind &apos;%1&apos; ran on none of the inputs. Nothing else differs.</source>
        <translation>未检查，因为 &apos;%1&apos; 的 If 中被改动的分支在所有输入上都未运行。其余没有差异。</translation>
    </message>
    <message>
        <source>Not checked, since &apos;%1&apos; is empty, NaN or only rounding noise on all the inputs that were tried. Try again with your own data.</source>
        <translation>未检查，因为在所有尝试的输入上 &apos;%1&apos; 都为空、NaN 或只是噪声。使用您自己的数据可能得到更多信息。</translation>
    </message>
    <message>
        <source>The same on %1, within the model&apos;s own rounding noise. The changed values have a relative error of at most %2, which the model magnifies to %3 in its outputs.</source>
        <translation>在%1上相同，差异在模型自身的舍入噪声之内。被改动的值的相对误差至多为 %2，模型在输出中将其放大到 %3。</translation>
    </message>
    <message>
        <source>The same on %1, judged by the inner values, since the output &apos;%2&apos; shows nothing.</source>
        <translation>在%1上相同；由于输出 &apos;%2&apos; 无法说明问题，依据内部值判断。</translation>
    </message>
    <message>
        <source>The tolerance is %1.</source>
        <translation>容差为 %1。</translation>
    </message>
    <message>
        <source>An approximation: the outputs have a relative error of up to %1 on %2. The tolerance is %3.</source>
        <translation>近似结果：在%2上输出的相对误差最大为 %1。容差为 %3。</translation>
    </message>
    <message>
        <source>An approximation: the outputs show too little, and the inner values have a relative error of up to %1 on %2. The tolerance is %3.</source>
        <translation>近似结果：输出信息不足，在%2上内部值的相对误差最大为 %1。容差为 %3。</translation>
    </message>
    <message>
        <source>Not checked, since the check itself failed. %1</source>
        <translation>未检查，因为检查本身失败了。%1</translation>
    </message>
    <message>
        <source>%1 of several sizes</source>
        <translation>多种大小的%1</translation>
    </message>
    <message>
        <source>This shows with %1.</source>
        <translation>这在 %1 时出现。</translation>
    </message>
    <message>
        <source>This shows when the integer inputs are greater than 1.</source>
        <translation>这在整数输入大于 1 时出现。</translation>
    </message>
    <message>
        <source>This shows when a mask hides some positions.</source>
        <translation>这在掩码遮挡部分位置时出现。</translation>
    </message>
    <message>
        <source>This shows when the boolean inputs are inverted.</source>
        <translation>这在输入的布尔值取反时出现。</translation>
    </message>
    <message>
        <source>This shows on large inputs.</source>
        <translation>这在输入值较大时出现。</translation>
    </message>
    <message>
        <source>This shows on inputs that lie close together and far from 0.</source>
        <translation>这在输入彼此接近且远离 0 时出现。</translation>
    </message>
    <message>
        <source>This shows on inputs close to 0.</source>
        <translation>这在输入接近 0 时出现。</translation>
    </message>
    <message>
        <source>This shows on inputs that are whole numbers, such as 0.</source>
        <translation>这在输入为整数（如 0）时出现。</translation>
    </message>
    <message>
        <source>This shows when a mask hides a whole row.</source>
        <translation>这在掩码遮挡整行时出现。</translation>
    </message>
    <message>
        <source>This shows on negative or very large integers.</source>
        <translation>这在整数为负或非常大时出现。</translation>
    </message>
    <message>
        <source>The inner value &apos;%1&apos; is different.</source>
        <translation>内部值 &apos;%1&apos; 不同。</translation>
    </message>
    <message>
        <source>The output &apos;%1&apos; has a relative error of %2.</source>
        <translation>输出 &apos;%1&apos; 的相对误差为 %2。</translation>
    </message>
    <message>
        <source>The inner value &apos;%1&apos; has a relative error of %2.</source>
        <translation>内部值 &apos;%1&apos; 的相对误差为 %2。</translation>
    </message>
    <message>
        <source>Press Start.</source>
        <translation>请按“开始”。</translation>
    </message>
    <message>
        <source>Tensors to train: %1 of %2. Parameters: %3.</source>
        <translation>要训练的张量：%2 个中的 %1 个。参数：%3。</translation>
    </message>
    <message>
        <source>Also prints the log to standard error.</source>
        <translation>同时将日志输出到标准错误。</translation>
    </message>
    <message>
        <source>The table&apos;s text encoding, such as windows-1252 or Shift_JIS; UTF-8 by default.</source>
        <translation>表的文本编码，如 windows-1252 或 Shift_JIS；默认为 UTF-8。</translation>
    </message>
    <message>
        <source>The model has no value &apos;%1&apos;. %2</source>
        <translation>模型没有值 &apos;%1&apos;。%2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a file nor a command. %2</source>
        <translation>&apos;%1&apos; 既不是文件也不是命令。%2</translation>
    </message>
    <message>
        <source>The commands are: %1.</source>
        <translation>命令有：%1。</translation>
    </message>
    <message>
        <source>Older copies of the model that share the data file, such as backups and versions in git, lose their weights: they fail to load, or load wrong numbers. To keep a copy, first open it and use Save As.</source>
        <translation>共用该数据文件的旧副本（如备份和 git 中的版本）将失去权重：无法加载，或加载错误的数值。要保留某个副本，请先打开它并使用“另存为”。</translation>
    </message>
    <message>
        <source>Did you mean &apos;%1&apos;?</source>
        <translation>您是指 &apos;%1&apos; 吗？</translation>
    </message>
    <message>
        <source>There are none to choose from.</source>
        <translation>没有可选项。</translation>
    </message>
    <message>
        <source>Valid names: %1.</source>
        <translation>有效名称：%1。</translation>
    </message>
    <message>
        <source>No node has the output &apos;%1&apos;. %2</source>
        <translation>没有节点具有输出 &apos;%1&apos;。%2</translation>
    </message>
    <message>
        <source>Cannot read %1. %2 Or choose its encoding. On the command line, --encoding takes a name such as windows-1252, Shift_JIS, GBK, Big5, windows-949 or UTF-16LE.</source>
        <translation>无法读取 %1。%2 或选择其编码。在命令行中，--encoding 接受 windows-1252、Shift_JIS、GBK、Big5、windows-949 或 UTF-16LE 等名称。</translation>
    </message>
    <message>
        <source>Save the file as UTF-8 text; in Excel, choose the file type &quot;CSV UTF-8&quot;.</source>
        <translation>请将文件保存为 UTF-8 文本；在 Excel 中选择文件类型“CSV UTF-8”。</translation>
    </message>
    <message>
        <source>The encoding &apos;%1&apos; is unknown. Common ones are UTF-8, windows-1252, Shift_JIS, GBK, Big5 and windows-949.</source>
        <translation>未知编码 &apos;%1&apos;。常见的有 UTF-8、windows-1252、Shift_JIS、GBK、Big5 和 windows-949。</translation>
    </message>
    <message>
        <source>The model has no value named &apos;%1&apos;. %2</source>
        <translation>模型没有名为 &apos;%1&apos; 的值。%2</translation>
    </message>
    <message>
        <source>%1 (changes the results)</source>
        <translation>%1（会改变结果）</translation>
    </message>
    <message>
        <source>ONNX has no operator &apos;%1&apos;. %2</source>
        <translation>ONNX 没有算子 &apos;%1&apos;。%2</translation>
    </message>
    <message>
        <source>ONNX&apos;s documentation lists its operators.</source>
        <translation>ONNX 的文档列出了其算子。</translation>
    </message>
    <message>
        <source>The model&apos;s opset has no operator &apos;%1&apos;. %2</source>
        <translation>模型的 opset 没有算子 &apos;%1&apos;。%2</translation>
    </message>
    <message>
        <source>ONNX&apos;s documentation lists the operators of each opset.</source>
        <translation>ONNX 的文档列出了每个 opset 的算子。</translation>
    </message>
    <message>
        <source>No node is named &apos;%1&apos;. %2</source>
        <translation>没有名为 &apos;%1&apos; 的节点。%2</translation>
    </message>
    <message numerus="yes">
        <source>Train %n tensor(s)</source>
        <translation>
            <numerusform>训练 %n 个张量</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no value &apos;%1&apos;. %2</source>
        <translation>没有值 &apos;%1&apos;。%2</translation>
    </message>
    <message>
        <source>Unknown option &apos;%1&apos;. %2</source>
        <translation>未知选项 &apos;%1&apos;。%2</translation>
    </message>
    <message>
        <source>The option &apos;%1&apos; cannot be %2. %3</source>
        <translation>选项 &apos;%1&apos; 不能为 %2。%3</translation>
    </message>
    <message>
        <source>It takes: %1.</source>
        <translation>可取值：%1。</translation>
    </message>
    <message>
        <source>The recipe %1 has the unknown key &apos;%2&apos;. %3</source>
        <translation>配方 %1 含有未知的键 &apos;%2&apos;。%3</translation>
    </message>
    <message>
        <source>Unknown pass &apos;%1&apos;. %2</source>
        <translation>未知的 pass &apos;%1&apos;。%2</translation>
    </message>
    <message>
        <source>Run &apos;onnx-graft passes&apos; to list the passes.</source>
        <translation>运行 &apos;onnx-graft passes&apos; 可列出所有 pass。</translation>
    </message>
    <message>
        <source>The log could not be read: %1</source>
        <translation>无法读取日志：%1</translation>
    </message>
    <message>
        <source>The log is long, so only its end is shown.</source>
        <translation>日志较长，仅显示末尾部分。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a type. %2</source>
        <translation>&apos;%1&apos; 不是类型。%2</translation>
    </message>
    <message>
        <source>%1, empty</source>
        <translation>%1，空</translation>
    </message>
    <message>
        <source>Reports what only ONNX Runtime accepts as an error.</source>
        <translation>将仅 ONNX Runtime 接受的内容报告为错误。</translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation>维度</translation>
    </message>
    <message>
        <source>KV cache</source>
        <translation>KV 缓存</translation>
    </message>
    <message>
        <source>Peak activations</source>
        <translation>激活峰值</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>One run</source>
        <translation>一次运行</translation>
    </message>
    <message>
        <source>Your own ONNX Runtime: its library, or a Python environment that holds it. Its code will run.</source>
        <translation>您自己的 ONNX Runtime：其库文件，或包含它的 Python 环境。其代码将被执行。</translation>
    </message>
    <message>
        <source>An option of that provider. May be repeated.</source>
        <translation>该提供程序的一个选项。可重复。</translation>
    </message>
    <message>
        <source>Draws constants and quantization nodes as cards.</source>
        <translation>将常量和量化节点绘制为卡片。</translation>
    </message>
    <message>
        <source>Fix the &amp;dimensions…</source>
        <translation>固定维度(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Keep this branch</source>
        <translation>保留此分支(&amp;K)</translation>
    </message>
    <message>
        <source>Keep one &amp;branch…</source>
        <translation>保留一个分支(&amp;B)…</translation>
    </message>
    <message>
        <source>Show ever&amp;y node</source>
        <translation>显示每个节点(&amp;Y)</translation>
    </message>
    <message>
        <source>The one that comes with Graft</source>
        <translation>Graft 自带的版本</translation>
    </message>
    <message>
        <source>Choose the Python environment that you deploy with, or a libonnxruntime.so. It applies to the models that you open from now on.</source>
        <translation>请选择您部署所用的 Python 环境，或 libonnxruntime.so。它适用于此后打开的模型。</translation>
    </message>
    <message>
        <source>Choose a Python environment</source>
        <translation>选择 Python 环境</translation>
    </message>
    <message>
        <source>ONNX Runtime:</source>
        <translation>ONNX Runtime：</translation>
    </message>
    <message>
        <source>masks and shapes</source>
        <translation>掩码和形状</translation>
    </message>
    <message>
        <source>%1 parameters</source>
        <translation>%1 个参数</translation>
    </message>
    <message>
        <source>blocks %1–%2</source>
        <translation>块 %1–%2</translation>
    </message>
    <message>
        <source>block %1</source>
        <translation>块 %1</translation>
    </message>
    <message>
        <source>Removed the inputs that are no longer read: %1.</source>
        <translation>已删除不再被读取的输入：%1。</translation>
    </message>
    <message>
        <source>Inputs too</source>
        <translation>包括输入</translation>
    </message>
    <message>
        <source>Also removes the inputs that nothing reads. Callers must then stop feeding them.</source>
        <translation>同时删除未被读取的输入。调用方此后不应再提供它们。</translation>
    </message>
    <message>
        <source>Its quantized weight is not stored in the model.</source>
        <translation>其量化权重未存储在模型中。</translation>
    </message>
    <message>
        <source>With an accuracy_level, ONNX Runtime rounds the input of MatMulNBits. The new nodes do not, so their results differ. The check uses the original without that rounding.</source>
        <translation>设置 accuracy_level 时，ONNX Runtime 会对 MatMulNBits 的输入取整。新节点不会，因此结果不同。检查使用不取整的原模型。</translation>
    </message>
    <message>
        <source>Its standard form needs opset %1 or later.</source>
        <translation>其标准形式需要 opset %1 或更高。</translation>
    </message>
    <message>
        <source>The scales of the integer operator before it are not known.</source>
        <translation>其前面整数算子的缩放系数未知。</translation>
    </message>
    <message>
        <source>Its scales or zero points do not fit its weight.</source>
        <translation>其缩放系数或零点与权重不匹配。</translation>
    </message>
    <message>
        <source>Its input is rearranged after it is quantized by channel.</source>
        <translation>其输入在按通道量化后被重排。</translation>
    </message>
    <message>
        <source>Its input is neither stored nor quantized with the same scale and zero point.</source>
        <translation>其输入既非存储的，也不是用相同缩放系数和零点量化的。</translation>
    </message>
    <message>
        <source>It does not have a single stored scale and zero point.</source>
        <translation>它没有单一的已存储缩放系数和零点。</translation>
    </message>
    <message>
        <source>Its result is still needed as integers.</source>
        <translation>其结果仍需作为整数使用。</translation>
    </message>
    <message>
        <source>Nothing in the model is quantized.</source>
        <translation>模型中没有量化的内容。</translation>
    </message>
    <message>
        <source>Activations are no longer rounded, so the results may differ slightly.</source>
        <translation>激活值不再取整，因此结果可能略有不同。</translation>
    </message>
    <message>
        <source>Dequantize</source>
        <translation>反量化</translation>
    </message>
    <message>
        <source>Turns quantized weights and operators into float ones. Activations are no longer rounded.</source>
        <translation>将量化的权重和算子转为浮点。激活值不再取整。</translation>
    </message>
    <message>
        <source>Graft has no standard form of this operator.</source>
        <translation>Graft 没有此算子的标准形式。</translation>
    </message>
    <message numerus="yes">
        <source>Removed %n wrong shape declaration(s).</source>
        <translation>
            <numerusform>已删除 %n 个错误的形状声明。</numerusform>
        </translation>
    </message>
    <message>
        <source>ONNX Runtime&apos;s quantized operators round differently than their standard forms, so the results differ slightly.</source>
        <translation>ONNX Runtime 的量化算子与其标准形式的取整方式不同，因此结果略有差异。</translation>
    </message>
    <message>
        <source>Replace ONNX Runtime&apos;s operators</source>
        <translation>替换 ONNX Runtime 的算子</translation>
    </message>
    <message>
        <source>Replaces the operators that only ONNX Runtime has with standard ones. Quantized weights stay quantized.</source>
        <translation>将 ONNX Runtime 独有的算子替换为标准算子。量化权重保持量化。</translation>
    </message>
    <message>
        <source>The last dimension of its input %1 is not known.</source>
        <translation>其输入 %1 的最后一维未知。</translation>
    </message>
    <message>
        <source>Graft cannot convert it with this value of the attribute &apos;%1&apos;.</source>
        <translation>属性 &apos;%1&apos; 取此值时，Graft 无法转换它。</translation>
    </message>
    <message>
        <source>Graft cannot convert it with this input %1.</source>
        <translation>带有此输入 %1 时，Graft 无法转换它。</translation>
    </message>
    <message>
        <source>Graft cannot compute its output %1.</source>
        <translation>Graft 无法计算其输出 %1。</translation>
    </message>
    <message>
        <source>No input has a dimension &apos;%1&apos;. %2</source>
        <translation>没有输入具有维度 &apos;%1&apos;。%2</translation>
    </message>
    <message>
        <source>The size of &apos;%1&apos; must be a whole number of 0 or more, not %2.</source>
        <translation>&apos;%1&apos; 的大小必须是不小于 0 的整数，而不是 %2。</translation>
    </message>
    <message>
        <source>Fix %1</source>
        <translation>固定 %1</translation>
    </message>
    <message>
        <source>Still dynamic: %1.</source>
        <translation>仍为动态：%1。</translation>
    </message>
    <message>
        <source>The model does not run with these sizes. %1</source>
        <translation>模型在这些大小下无法运行。%1</translation>
    </message>
    <message>
        <source>The model runs with these sizes.</source>
        <translation>模型在这些大小下可以运行。</translation>
    </message>
    <message>
        <source>Fix dimensions</source>
        <translation>固定维度</translation>
    </message>
    <message>
        <source>Gives named dimensions a fixed size in all inputs at once.</source>
        <translation>一次性为所有输入中的命名维度设定固定大小。</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>A size for each name.</source>
        <translation>每个名称的大小。</translation>
    </message>
    <message>
        <source>The %1 node &apos;%2&apos; has no such branch.</source>
        <translation>%1 节点 &apos;%2&apos; 没有该分支。</translation>
    </message>
    <message>
        <source>The branch has %1 outputs, and the If has %2.</source>
        <translation>分支有 %1 个输出，而 If 有 %2 个。</translation>
    </message>
    <message>
        <source>Keep %1</source>
        <translation>保留 %1</translation>
    </message>
    <message>
        <source>Branch</source>
        <translation>分支</translation>
    </message>
    <message>
        <source>The branch to keep.</source>
        <translation>要保留的分支。</translation>
    </message>
    <message>
        <source>Keep one branch</source>
        <translation>保留一个分支</translation>
    </message>
    <message>
        <source>Replaces an If by one of its branches, and removes what only the other needed.</source>
        <translation>用 If 的一个分支替换它，并删除仅另一分支需要的内容。</translation>
    </message>
    <message numerus="yes">
        <source>Replaced %n ONNX Runtime operator(s) with standard ones first.</source>
        <translation>
            <numerusform>已先将 %n 个 ONNX Runtime 算子替换为标准算子。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 features cannot be divided among %2 heads.</source>
        <translation>%1 个特征无法均分给 %2 个头。</translation>
    </message>
    <message>
        <source>ONNX has no %1 at opset %2. Only ONNX Runtime defines it.</source>
        <translation>ONNX 在 opset %2 中没有 %1，只有 ONNX Runtime 定义了它。</translation>
    </message>
    <message>
        <source>%1 of the domain &apos;%2&apos; is not a standard ONNX operator.</source>
        <translation>域 &apos;%2&apos; 的 %1 不是标准 ONNX 算子。</translation>
    </message>
    <message>
        <source>Multi-head self-attention that also projects its input to queries, keys and values, with one combined weight matrix.</source>
        <translation>多头自注意力，并用一个合并的权重矩阵将输入投影为查询、键和值。</translation>
    </message>
    <message>
        <source>Like the Attention operator of ONNX Runtime, with the input and the weights as 8-bit integers.</source>
        <translation>类似 ONNX Runtime 的 Attention 算子，输入和权重为 8 位整数。</translation>
    </message>
    <message>
        <source>Multi-head attention on queries, keys and values that are already projected. It can extend a KV cache.</source>
        <translation>对已投影的查询、键和值做多头注意力。可扩展 KV 缓存。</translation>
    </message>
    <message>
        <source>Causal attention in which several query heads share each key and value head. It extends a KV cache, and can apply rotary position embeddings first.</source>
        <translation>多个查询头共享键和值头的因果注意力。它扩展 KV 缓存，并可先应用旋转位置嵌入。</translation>
    </message>
    <message>
        <source>Grouped-query attention on sequences without padding, whose KV cache is kept in blocks that a table assigns.</source>
        <translation>对无填充序列的分组查询注意力，其 KV 缓存存放在由表分配的块中。</translation>
    </message>
    <message>
        <source>Grouped-query attention that computes only the blocks of scores that a sparse layout lists.</source>
        <translation>只计算稀疏布局所列分数块的分组查询注意力。</translation>
    </message>
    <message>
        <source>Like the Attention operator of ONNX Runtime, on tokens from which the padding was removed.</source>
        <translation>类似 ONNX Runtime 的 Attention 算子，作用于已去除填充的词元。</translation>
    </message>
    <message>
        <source>MultiHeadAttention on tokens from which the padding was removed.</source>
        <translation>作用于已去除填充的词元的 MultiHeadAttention。</translation>
    </message>
    <message>
        <source>MultiHeadAttention for one new token in each sequence, with support for beam search.</source>
        <translation>用于每个序列一个新词元的 MultiHeadAttention，支持束搜索。</translation>
    </message>
    <message>
        <source>Self-attention within a sliding window. Tokens that are marked as global attend to all others.</source>
        <translation>滑动窗口内的自注意力。标记为全局的词元关注所有其他词元。</translation>
    </message>
    <message>
        <source>Attention without a softmax, which updates a state of fixed size for each token instead of keeping a KV cache.</source>
        <translation>没有 softmax 的注意力，对每个词元更新固定大小的状态，而不保留 KV 缓存。</translation>
    </message>
    <message>
        <source>Self-attention on 8-bit integers, in a memory layout for CUDA.</source>
        <translation>8 位整数上的自注意力，采用 CUDA 的内存布局。</translation>
    </message>
    <message>
        <source>Encodes positions by rotating pairs of features in each head. The cosines and sines come from two tables.</source>
        <translation>通过旋转每个头中的特征对来编码位置。余弦和正弦来自两张表。</translation>
    </message>
    <message>
        <source>Applies rotary position embeddings to queries and keys, from angles and the rotated halves of both.</source>
        <translation>根据角度及两者旋转后的一半，对查询和键应用旋转位置嵌入。</translation>
    </message>
    <message>
        <source>Looks up an attention bias for each head by the distance between query and key, as T5 does.</source>
        <translation>像 T5 那样，按查询与键的距离为每个头查找注意力偏置。</translation>
    </message>
    <message>
        <source>Scales a relative position bias by gates that are computed from the queries.</source>
        <translation>用由查询计算出的门控缩放相对位置偏置。</translation>
    </message>
    <message>
        <source>Packs the real tokens of a padded batch into one list, and records where they came from.</source>
        <translation>将填充批次中的真实词元打包成一个列表，并记录其来源。</translation>
    </message>
    <message>
        <source>Puts packed tokens back into a padded batch.</source>
        <translation>将打包的词元放回填充的批次。</translation>
    </message>
    <message>
        <source>Normalizes the axes from the given one on to mean 0 and variance 1, then scales and shifts. It is standard ONNX only from opset 17.</source>
        <translation>将从给定轴起的各轴归一化为均值 0、方差 1，再缩放和平移。从 opset 17 起才是标准 ONNX。</translation>
    </message>
    <message>
        <source>Divides by the root mean square over the axes from the given one on, then scales. Standard ONNX calls this RMSNormalization.</source>
        <translation>除以从给定轴起各轴上的均方根，再缩放。标准 ONNX 称之为 RMSNormalization。</translation>
    </message>
    <message>
        <source>Adds a residual and an optional bias to the input, then applies layer normalization over the last axis.</source>
        <translation>给输入加上残差和可选偏置，再在最后一个轴上做层归一化。</translation>
    </message>
    <message>
        <source>Adds a residual and an optional bias to the input, then applies RMS normalization over the last axis.</source>
        <translation>给输入加上残差和可选偏置，再在最后一个轴上做 RMS 归一化。</translation>
    </message>
    <message>
        <source>Adds the word, position and segment embeddings of each token, then applies layer normalization.</source>
        <translation>将每个词元的词、位置和片段嵌入相加，再做层归一化。</translation>
    </message>
    <message>
        <source>Normalizes each group of channels, then scales and shifts. It can apply SiLU to the result.</source>
        <translation>对每组通道归一化，再缩放和平移。可对结果应用 SiLU。</translation>
    </message>
    <message>
        <source>Adds a residual and an optional bias to the input, then applies GroupNorm.</source>
        <translation>给输入加上残差和可选偏置，再应用 GroupNorm。</translation>
    </message>
    <message>
        <source>The exact GELU activation, computed with the error function.</source>
        <translation>用误差函数计算的精确 GELU 激活。</translation>
    </message>
    <message>
        <source>Multiplies x by sigmoid(alpha · x). With alpha = 1 this is SiLU.</source>
        <translation>将 x 乘以 sigmoid(alpha · x)。alpha = 1 时即 SiLU。</translation>
    </message>
    <message>
        <source>Adds a bias, then applies the exact GELU activation.</source>
        <translation>加上偏置，再应用精确的 GELU 激活。</translation>
    </message>
    <message>
        <source>Adds an optional bias, then applies the tanh approximation of GELU.</source>
        <translation>加上可选偏置，再应用 GELU 的 tanh 近似。</translation>
    </message>
    <message>
        <source>Adds a bias, splits the last axis in two, and multiplies the first half by the GELU of the second.</source>
        <translation>加上偏置，将最后一个轴分成两半，用前一半乘以后一半的 GELU。</translation>
    </message>
    <message>
        <source>Adds a bias and a residual to the input.</source>
        <translation>给输入加上偏置和残差。</translation>
    </message>
    <message>
        <source>Adds a bias, then applies a softmax over the axes from the given one on.</source>
        <translation>加上偏置，再对从给定轴起的各轴应用 softmax。</translation>
    </message>
    <message>
        <source>A matrix product with an optional bias, followed by the tanh approximation of GELU.</source>
        <translation>带可选偏置的矩阵乘法，后接 GELU 的 tanh 近似。</translation>
    </message>
    <message>
        <source>A Gemm followed by an activation.</source>
        <translation>Gemm 后接激活。</translation>
    </message>
    <message>
        <source>A matrix product that can transpose its factors and scale its result.</source>
        <translation>可转置因子并缩放结果的矩阵乘法。</translation>
    </message>
    <message>
        <source>An older form of FusedMatMul.</source>
        <translation>FusedMatMul 的旧形式。</translation>
    </message>
    <message>
        <source>A convolution followed by an activation. Z is added before the activation.</source>
        <translation>卷积后接激活。Z 在激活之前加上。</translation>
    </message>
    <message>
        <source>A convolution with the channels on the last axis, in both the input and the kernels.</source>
        <translation>输入和卷积核的通道都在最后一个轴上的卷积。</translation>
    </message>
    <message>
        <source>FusedConv with the channels on the last axis of the input.</source>
        <translation>输入的通道在最后一个轴上的 FusedConv。</translation>
    </message>
    <message>
        <source>Max pooling with the channels on the last axis.</source>
        <translation>通道在最后一个轴上的最大池化。</translation>
    </message>
    <message>
        <source>A depthwise convolution that looks only at earlier positions, and carries the last ones to the next run as a state.</source>
        <translation>只看之前位置的逐通道卷积，并将最后几个位置作为状态带到下一次运行。</translation>
    </message>
    <message>
        <source>A mixture of experts: each token passes through the k feed-forward networks that the router ranks highest, and their results are mixed.</source>
        <translation>专家混合：每个词元经过路由器排名最高的 k 个前馈网络，其结果被混合。</translation>
    </message>
    <message>
        <source>Splits each string into tokens by separators or by a regular expression.</source>
        <translation>按分隔符或正则表达式将每个字符串切分为词元。</translation>
    </message>
    <message>
        <source>Samples the input at the positions that a grid gives. It is standard ONNX from opset 16.</source>
        <translation>在网格给出的位置对输入采样。从 opset 16 起是标准 ONNX。</translation>
    </message>
    <message>
        <source>Pads each axis at its start and end. Standard ONNX has an operator of the same name.</source>
        <translation>在每个轴的首尾填充。标准 ONNX 有同名算子。</translation>
    </message>
    <message>
        <source>Counts from start up to limit in steps of delta. It is standard ONNX from opset 11.</source>
        <translation>以 delta 为步长从 start 数到 limit。从 opset 11 起是标准 ONNX。</translation>
    </message>
    <message>
        <source>Keeps the upper or lower triangle of each matrix. It is standard ONNX from opset 14.</source>
        <translation>保留每个矩阵的上三角或下三角。从 opset 14 起是标准 ONNX。</translation>
    </message>
    <message>
        <source>A convolution on channels that are stored in blocks, with an optional sum and activation.</source>
        <translation>对按块存储的通道做卷积，可带求和与激活。</translation>
    </message>
    <message>
        <source>Max pooling on channels that are stored in blocks.</source>
        <translation>对按块存储的通道做最大池化。</translation>
    </message>
    <message>
        <source>Average pooling on channels that are stored in blocks.</source>
        <translation>对按块存储的通道做平均池化。</translation>
    </message>
    <message>
        <source>The maximum of each channel, for channels that are stored in blocks.</source>
        <translation>按块存储的每个通道的最大值。</translation>
    </message>
    <message>
        <source>The mean of each channel, for channels that are stored in blocks.</source>
        <translation>按块存储的每个通道的均值。</translation>
    </message>
    <message>
        <source>Enlarges an image by whole factors, for channels that are stored in blocks.</source>
        <translation>对按块存储的通道，将图像放大整数倍。</translation>
    </message>
    <message>
        <source>Stores the channels in blocks, whose size depends on the processor.</source>
        <translation>按块存储通道，块大小取决于处理器。</translation>
    </message>
    <message>
        <source>Returns channels that are stored in blocks to the usual layout.</source>
        <translation>将按块存储的通道恢复为通常的布局。</translation>
    </message>
    <message>
        <source>Multiplies by a K × N weight matrix that is packed with a few bits for each weight. Each block of weights has its own scale and zero point.</source>
        <translation>乘以每个权重只占几位的 K × N 打包权重矩阵。每个权重块有自己的缩放系数和零点。</translation>
    </message>
    <message>
        <source>Multiplies by a weight matrix that is packed as 4-bit FP4 or NF4 codes, with one scale for each block.</source>
        <translation>乘以以 4 位 FP4 或 NF4 编码打包的权重矩阵，每块一个缩放系数。</translation>
    </message>
    <message>
        <source>Looks up rows in a table that is quantized in blocks, and returns them as real numbers.</source>
        <translation>在按块量化的表中查找行，并以实数返回。</translation>
    </message>
    <message>
        <source>Quantizes A during the run, multiplies it by the 8-bit matrix B, and returns real numbers.</source>
        <translation>在运行时量化 A，乘以 8 位矩阵 B，并返回实数。</translation>
    </message>
    <message>
        <source>Multiplies two 8-bit matrices, and scales the result to real numbers.</source>
        <translation>将两个 8 位矩阵相乘，并把结果缩放为实数。</translation>
    </message>
    <message>
        <source>An LSTM with 8-bit weights, which quantizes its input and state during the run.</source>
        <translation>使用 8 位权重的 LSTM，在运行时量化其输入和状态。</translation>
    </message>
    <message>
        <source>A mixture of experts whose weights are quantized.</source>
        <translation>权重已量化的专家混合。</translation>
    </message>
    <message>
        <source>EmbedLayerNormalization with 8-bit tables and weights.</source>
        <translation>使用 8 位表和权重的 EmbedLayerNormalization。</translation>
    </message>
    <message>
        <source>Divides by a scale, rounds, and adds a zero point. It offers 4-bit and 16-bit integers at any opset.</source>
        <translation>除以缩放系数、取整并加上零点。在任何 opset 下都提供 4 位和 16 位整数。</translation>
    </message>
    <message>
        <source>Subtracts a zero point and multiplies by a scale. It takes 4-bit and 16-bit integers at any opset.</source>
        <translation>减去零点并乘以缩放系数。在任何 opset 下都接受 4 位和 16 位整数。</translation>
    </message>
    <message>
        <source>A Gemm on 8-bit integers. The result is quantized if y_scale is given, and real otherwise.</source>
        <translation>8 位整数上的 Gemm。给出 y_scale 时结果被量化，否则为实数。</translation>
    </message>
    <message>
        <source>A convolution on 8-bit integers, which can have the channels on the last axis.</source>
        <translation>8 位整数上的卷积，通道可位于最后一个轴。</translation>
    </message>
    <message>
        <source>Adds two quantized tensors, and quantizes the result.</source>
        <translation>将两个量化张量相加，并量化结果。</translation>
    </message>
    <message>
        <source>Multiplies two quantized tensors element by element, and quantizes the result.</source>
        <translation>将两个量化张量逐元素相乘，并量化结果。</translation>
    </message>
    <message>
        <source>Average pooling with a quantized input and result.</source>
        <translation>输入和结果均量化的平均池化。</translation>
    </message>
    <message>
        <source>The mean of each channel, with a quantized input and result.</source>
        <translation>每个通道的均值，输入和结果均量化。</translation>
    </message>
    <message>
        <source>LeakyRelu with a quantized input and result.</source>
        <translation>输入和结果均量化的 LeakyRelu。</translation>
    </message>
    <message>
        <source>Sigmoid with a quantized input and result.</source>
        <translation>输入和结果均量化的 Sigmoid。</translation>
    </message>
    <message>
        <source>Softmax with a quantized input and result.</source>
        <translation>输入和结果均量化的 Softmax。</translation>
    </message>
    <message>
        <source>The mean over some axes, with a quantized input and result.</source>
        <translation>若干轴上的均值，输入和结果均量化。</translation>
    </message>
    <message>
        <source>Joins quantized tensors along an axis. Each is followed by its scale and its zero point.</source>
        <translation>沿一个轴拼接量化张量。每个张量后跟其缩放系数和零点。</translation>
    </message>
    <message>
        <source>Chooses each element from one of two quantized tensors, and quantizes the result.</source>
        <translation>从两个量化张量之一选取每个元素，并量化结果。</translation>
    </message>
    <message>
        <source>A matrix product on 8-bit integers, in a memory layout for CUDA.</source>
        <translation>8 位整数上的矩阵乘法，采用 CUDA 的内存布局。</translation>
    </message>
    <message>
        <source>GELU on 8-bit integers, in a memory layout for CUDA.</source>
        <translation>8 位整数上的 GELU，采用 CUDA 的内存布局。</translation>
    </message>
    <message>
        <source>Layer normalization on 8-bit integers, in a memory layout for CUDA.</source>
        <translation>8 位整数上的层归一化，采用 CUDA 的内存布局。</translation>
    </message>
    <message>
        <source>The input has %1 features, but the weights are made for %2.</source>
        <translation>输入有 %1 个特征，但权重适用于 %2 个。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is declared as %2, but is inferred as %3.</source>
        <translation>&apos;%1&apos; 声明为 %2，但推断为 %3。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is declared with a negative dimension. ONNX Runtime reads it as unknown, but other tools compute with it.</source>
        <translation>&apos;%1&apos; 声明了负的维度。ONNX Runtime 视其为未知，但其他工具会用它计算。</translation>
    </message>
    <message>
        <source>The model is newer than Graft&apos;s ONNX library, so this could not be checked: %1</source>
        <translation>模型比 Graft 的 ONNX 库新，因此无法检查此项：%1</translation>
    </message>
    <message>
        <source>%1 cannot be loaded as ONNX Runtime. %2</source>
        <translation>无法将 %1 作为 ONNX Runtime 加载。%2</translation>
    </message>
    <message>
        <source>%1 is a library, but not ONNX Runtime.</source>
        <translation>%1 是一个库，但不是 ONNX Runtime。</translation>
    </message>
    <message>
        <source>%1 is ONNX Runtime %2, and Graft needs 1.%3 or later.</source>
        <translation>%1 是 ONNX Runtime %2，而 Graft 需要 1.%3 或更高版本。</translation>
    </message>
    <message>
        <source>Using your ONNX Runtime %1.</source>
        <translation>正在使用您的 ONNX Runtime %1。</translation>
    </message>
    <message>
        <source>The CPU provider takes no options.</source>
        <translation>CPU 提供程序不接受选项。</translation>
    </message>
    <message numerus="yes">
        <source>Not standard ONNX: %n warning(s)</source>
        <translation>
            <numerusform>非标准 ONNX：%n 个警告</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Runs in ONNX Runtime, but is not standard: %n warning(s)</source>
        <translation>
            <numerusform>可在 ONNX Runtime 中运行，但不符合标准：%n 个警告</numerusform>
        </translation>
    </message>
    <message>
        <source>A provider&apos;s option is written as KEY=VALUE, not &apos;%1&apos;.</source>
        <translation>提供程序选项应写作 KEY=VALUE，而不是 &apos;%1&apos;。</translation>
    </message>
    <message>
        <source>%1 has no ONNX Runtime library. Choose a Python environment in which onnxruntime is installed, or the file libonnxruntime.so.</source>
        <translation>%1 中没有 ONNX Runtime 库。请选择已安装 onnxruntime 的 Python 环境，或文件 libonnxruntime.so。</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>至少 %1</translation>
    </message>
    <message>
        <source>The multiply-adds leave out %1.</source>
        <translation>乘加次数不含 %1。</translation>
    </message>
    <message>
        <source>Unknown shapes keep %1 from being counted in full.</source>
        <translation>由于形状未知，%1 未能完整统计。</translation>
    </message>
    <message>
        <source>%1, defined by ONNX Runtime</source>
        <translation>%1，由 ONNX Runtime 定义</translation>
    </message>
    <message>
        <source>At %1. Set other sizes in the Summary.</source>
        <translation>按 %1 计算。可在摘要中设置其他大小。</translation>
    </message>
    <message>
        <source>Provider options:</source>
        <translation>提供程序选项：</translation>
    </message>
    <message>
        <source>This branch leaves these outputs empty: %1.</source>
        <translation>此分支使这些输出为空：%1。</translation>
    </message>
    <message>
        <source>--%1 needs --%2.</source>
        <translation>--%1 需要 --%2。</translation>
    </message>
    <message>
        <source>Cannot write %1: give it the suffix .wav.</source>
        <translation>无法写入 %1：请使用扩展名 .wav。</translation>
    </message>
    <message>
        <source>No output of the model holds scores for classes or tokens.</source>
        <translation>模型的输出中没有类别或词元的分数。</translation>
    </message>
    <message>
        <source>No output of the model scores the next token of a text.</source>
        <translation>模型的输出中没有对文本下一个词元的评分。</translation>
    </message>
    <message>
        <source>No output of the model is a waveform, so %1 is not written.</source>
        <translation>模型的输出都不是波形，因此未写入 %1。</translation>
    </message>
    <message>
        <source>No output of the model is a picture, so %1 is not written.</source>
        <translation>模型的输出都不是图片，因此未写入 %1。</translation>
    </message>
    <message>
        <source>Text %1 has reached the model&apos;s length.</source>
        <translation>文本 %1 已达到模型的最大长度。</translation>
    </message>
    <message>
        <source>Each sample gets a file of its own, and %1 exists already.</source>
        <translation>每个样本各写一个文件，但 %1 已存在。</translation>
    </message>
    <message>
        <source>Name the data to evaluate on with --data.</source>
        <translation>请用 --data 指定评估数据。</translation>
    </message>
    <message>
        <source>True classes in rows, predicted ones in columns</source>
        <translation>行为真实类别，列为预测类别</translation>
    </message>
    <message>
        <source>The worst samples</source>
        <translation>最差的样本</translation>
    </message>
    <message>
        <source>Measures a model&apos;s accuracy or error on labeled data. It needs no loss.</source>
        <translation>在带标签的数据上测量模型的准确率或误差。不需要损失。</translation>
    </message>
    <message>
        <source>A table, a folder with a subfolder for each class, an .npz, or a test-data folder.</source>
        <translation>表格、每个类别一个子文件夹的文件夹、.npz 或测试数据文件夹。</translation>
    </message>
    <message>
        <source>An array, table, image, sound or folder for one input. May be repeated.</source>
        <translation>一个输入的数组、表格、图像、声音或文件夹。可重复。</translation>
    </message>
    <message>
        <source>A text to tokenize, as one sample. May be repeated.</source>
        <translation>要分词的文本，作为一个样本。可重复。</translation>
    </message>
    <message>
        <source>The second text of a pair, once for each --text.</source>
        <translation>文本对的第二段文本，每个 --text 一次。</translation>
    </message>
    <message>
        <source>The tokenizer.json; by default the one beside the model, or in the folder above.</source>
        <translation>tokenizer.json；默认使用模型旁边或上一级文件夹中的文件。</translation>
    </message>
    <message>
        <source>The names of the model&apos;s classes, one on each line.</source>
        <translation>模型的类别名称，每行一个。</translation>
    </message>
    <message>
        <source>The model&apos;s sample rate, if no file beside it says so.</source>
        <translation>模型的采样率（旁边的文件未说明时使用）。</translation>
    </message>
    <message>
        <source>How images are prepared; by default as the model&apos;s files say.</source>
        <translation>图像的预处理方式；默认按模型的文件所述。</translation>
    </message>
    <message>
        <source>Give either --text or --data, not both.</source>
        <translation>请只指定 --text 或 --data 中的一个。</translation>
    </message>
    <message>
        <source>An .npz for all outputs, a .png for a picture, or a .wav for a sound.</source>
        <translation>.npz 保存全部输出，.png 保存图片，.wav 保存声音。</translation>
    </message>
    <message>
        <source>The number of classes or next tokens to list for each sample; 5 by default.</source>
        <translation>每个样本列出的类别或下一个词元的数量；默认为 5。</translation>
    </message>
    <message>
        <source>Continues each text by up to so many tokens.</source>
        <translation>将每段文本最多续写这么多个词元。</translation>
    </message>
    <message>
        <source>Draws new tokens at random, the more so the higher it is; 0 by default.</source>
        <translation>随机抽取新词元，数值越高越随机；默认为 0。</translation>
    </message>
    <message>
        <source>The file was not used</source>
        <translation>未使用该文件</translation>
    </message>
    <message>
        <source>Each card&apos;s &amp;output</source>
        <translation>每张卡片的输出(&amp;O)</translation>
    </message>
    <message>
        <source>Eva&amp;luate…</source>
        <translation>评估(&amp;L)…</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Next token</source>
        <translation>下一个词元</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Segmentation</source>
        <translation>分割</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>检测框</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>Black is %1, and white is %2.</source>
        <translation>黑色为 %1，白色为 %2。</translation>
    </message>
    <message numerus="yes">
        <source>%n box(es) with a score of at least 0.25.</source>
        <translation>
            <numerusform>分数不低于 0.25 的检测框有 %n 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 s at %2 Hz.</source>
        <translation>%1 秒，%2 Hz。</translation>
    </message>
    <message>
        <source>The model takes %1 texts at a time, so it cannot continue a single one.</source>
        <translation>模型一次接收 %1 段文本，因此无法只续写一段。</translation>
    </message>
    <message>
        <source>The text cannot be continued, since the input &apos;%1&apos; does not follow from it.</source>
        <translation>无法续写文本，因为输入 &apos;%1&apos; 不能由文本得出。</translation>
    </message>
    <message>
        <source>No input of the model takes a file such as %1.</source>
        <translation>模型没有接收 %1 这类文件的输入。</translation>
    </message>
    <message>
        <source>Only images and sounds can come from several files.</source>
        <translation>只有图像和声音可以来自多个文件。</translation>
    </message>
    <message>
        <source>The classes of %1 lie one level deeper. Choose a folder such as %2.</source>
        <translation>%1 的类别位于下一层。请选择 %2 这样的文件夹。</translation>
    </message>
    <message>
        <source>The folder %1 has no images, sounds or texts, and no input_0.pb.</source>
        <translation>文件夹 %1 中没有图像、声音、文本或 input_0.pb。</translation>
    </message>
    <message>
        <source>Left out of %1: %2.</source>
        <translation>%1 中已略过：%2。</translation>
    </message>
    <message>
        <source>The class folder %1 has no samples.</source>
        <translation>类别文件夹 %1 中没有样本。</translation>
    </message>
    <message>
        <source>The data&apos;s classes are not the model&apos;s own, such as &apos;%1&apos;, so they are numbered in alphabetical order.</source>
        <translation>数据的类别不是模型自己的类别（如 &apos;%1&apos;），因此按字母顺序编号。</translation>
    </message>
    <message>
        <source>%1 has %2 classes, and the model has %3. %4</source>
        <translation>%1 有 %2 个类别，而模型有 %3 个。%4</translation>
    </message>
    <message>
        <source>%1 names %2 classes, and &apos;%3&apos; has %4.</source>
        <translation>%1 列出 %2 个类别，而 &apos;%3&apos; 有 %4 个。</translation>
    </message>
    <message>
        <source>the model&apos;s metadata</source>
        <translation>模型的元数据</translation>
    </message>
    <message>
        <source>The sample rate is from %1.</source>
        <translation>采样率来自 %1。</translation>
    </message>
    <message>
        <source>Nothing names the model&apos;s sample rate, so the usual one for speech is assumed.</source>
        <translation>没有信息说明模型的采样率，因此采用语音常用的采样率。</translation>
    </message>
    <message>
        <source>The model takes %1 samples at a time, so the last one is repeated to fill its batch.</source>
        <translation>模型一次接收 %1 个样本，因此重复最后一个样本以填满批次。</translation>
    </message>
    <message numerus="yes">
        <source>There are %n more note(s) like the last one.</source>
        <translation>
            <numerusform>还有 %n 条类似的说明。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 holds sound, and no input of the model takes that.</source>
        <translation>%1 包含声音，但模型没有接收声音的输入。</translation>
    </message>
    <message>
        <source>%1 holds images, and no input of the model takes those.</source>
        <translation>%1 包含图像，但模型没有接收图像的输入。</translation>
    </message>
    <message>
        <source>The model has no free input for token ids, so it cannot take a text.</source>
        <translation>模型没有空闲的词元 ID 输入，因此无法接收文本。</translation>
    </message>
    <message>
        <source>There are %1 texts and %2 second texts.</source>
        <translation>有 %1 段文本和 %2 段第二文本。</translation>
    </message>
    <message>
        <source>typed text</source>
        <translation>键入的文本</translation>
    </message>
    <message>
        <source>The text</source>
        <translation>该文本</translation>
    </message>
    <message>
        <source>Text %1</source>
        <translation>文本 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n 个文件</numerusform>
        </translation>
    </message>
    <message>
        <source>bilinear</source>
        <translation>双线性</translation>
    </message>
    <message>
        <source>bicubic</source>
        <translation>双三次</translation>
    </message>
    <message>
        <source>Images are scaled to fit %1 (%2), and padded with gray.</source>
        <translation>图像缩放至 %1 以内（%2），并用灰色填充。</translation>
    </message>
    <message>
        <source>Images are scaled until their short side is %1 (%2), and cropped to the middle %3.</source>
        <translation>图像缩放至短边为 %1（%2），再裁剪中央的 %3。</translation>
    </message>
    <message>
        <source>Images are resized to %1 (%2), and cropped to the middle %3.</source>
        <translation>图像调整为 %1（%2），再裁剪中央的 %3。</translation>
    </message>
    <message>
        <source>Images are resized to %1 (%2).</source>
        <translation>图像调整为 %1（%2）。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; gets %2 in %3, with pixels times %4.</source>
        <translation>&apos;%1&apos; 接收 %3 布局的 %2，像素乘以 %4。</translation>
    </message>
    <message>
        <source>The mean %1 is subtracted.</source>
        <translation>减去均值 %1。</translation>
    </message>
    <message>
        <source>The result is divided by %1.</source>
        <translation>结果除以 %1。</translation>
    </message>
    <message>
        <source>Line %1 of %2</source>
        <translation>%2 的第 %1 行</translation>
    </message>
    <message>
        <source>A sample is one text or a pair, and %1 columns are chosen.</source>
        <translation>样本是一段文本或一个文本对，但选择了 %1 列。</translation>
    </message>
    <message>
        <source>Cannot use %1. Its files may be those in %2 or in %3. Give that folder to the input.</source>
        <translation>无法使用 %1。其文件可能位于 %2 或 %3。请将该文件夹指定给输入。</translation>
    </message>
    <message>
        <source>%1: There is no file &apos;%2&apos;.</source>
        <translation>%1：文件 &apos;%2&apos; 不存在。</translation>
    </message>
    <message>
        <source>This follows %1.</source>
        <translation>这遵循 %1。</translation>
    </message>
    <message>
        <source>The resampling filter %1 of preprocessor_config.json is not supported. Choose a preset.</source>
        <translation>不支持 preprocessor_config.json 中的重采样滤波器 %1。请选择一个预设。</translation>
    </message>
    <message>
        <source>Nothing says how this model wants its images. If the results look wrong, choose a preset.</source>
        <translation>没有信息说明此模型需要怎样的图像。如果结果不对，请选择一个预设。</translation>
    </message>
    <message>
        <source>Nothing says how this model wants its images. It has 1000 classes, so ImageNet&apos;s preset is used.</source>
        <translation>没有信息说明此模型需要怎样的图像。它有 1000 个类别，因此使用 ImageNet 预设。</translation>
    </message>
    <message>
        <source>This is the preset &apos;%1&apos;.</source>
        <translation>这是预设 &apos;%1&apos;。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>From −1 to 1</source>
        <translation>−1 到 1</translation>
    </message>
    <message>
        <source>From 0 to 1</source>
        <translation>0 到 1</translation>
    </message>
    <message>
        <source>From 0 to 255</source>
        <translation>0 到 255</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>Sound is mixed to one channel, and resampled to %1 Hz.</source>
        <translation>声音混合为单声道，并重采样到 %1 Hz。</translation>
    </message>
    <message>
        <source>It is scaled to a mean of 0 and a variance of 1.</source>
        <translation>缩放为均值 0、方差 1。</translation>
    </message>
    <message>
        <source>It is padded to %1 s, and becomes a log-mel spectrogram of %2 bands.</source>
        <translation>填充到 %1 秒，并转换为 %2 个频带的对数梅尔频谱图。</translation>
    </message>
    <message>
        <source>It takes %1, which is no waveform, and no preprocessor_config.json beside the model says how to compute that.</source>
        <translation>它接收的 %1 不是波形，且模型旁没有 preprocessor_config.json 说明如何计算。</translation>
    </message>
    <message>
        <source>The feature extractor &apos;%1&apos; of preprocessor_config.json is not supported.</source>
        <translation>不支持 preprocessor_config.json 中的特征提取器 &apos;%1&apos;。</translation>
    </message>
    <message>
        <source>It takes %1, which does not fit the spectrogram that preprocessor_config.json describes.</source>
        <translation>它接收的 %1 与 preprocessor_config.json 描述的频谱图不符。</translation>
    </message>
    <message>
        <source>%1 is cut from %2 s to %3 s.</source>
        <translation>%1 已从 %2 秒截断为 %3 秒。</translation>
    </message>
    <message>
        <source>Texts are tokenized by %1.</source>
        <translation>文本由 %1 分词。</translation>
    </message>
    <message>
        <source>It has %1 tokens and the model only %2, so it may belong to another model.</source>
        <translation>它有 %1 个词元，而模型只有 %2 个，可能属于另一个模型。</translation>
    </message>
    <message>
        <source>The text has no tokens.</source>
        <translation>文本没有词元。</translation>
    </message>
    <message>
        <source>%1 gives the id %2 for &apos;%3&apos;, and the model&apos;s vocabulary has only %4 tokens.</source>
        <translation>%1 为 &apos;%3&apos; 给出 ID %2，而模型的词表只有 %4 个词元。</translation>
    </message>
    <message>
        <source>%1 is cut from %2 to %3 tokens.</source>
        <translation>%1 已从 %2 个词元截断为 %3 个。</translation>
    </message>
    <message>
        <source>%1 must hold a JSON object, in curly braces.</source>
        <translation>%1 必须是用花括号括起的 JSON 对象。</translation>
    </message>
    <message>
        <source>Cannot read the sound %1: %2</source>
        <translation>无法读取声音 %1：%2</translation>
    </message>
    <message>
        <source>Cannot resample from %1 Hz to %2 Hz.</source>
        <translation>无法从 %1 Hz 重采样到 %2 Hz。</translation>
    </message>
    <message>
        <source>Cannot write the sound: %1</source>
        <translation>无法写入声音：%1</translation>
    </message>
    <message>
        <source>Its %1 &apos;%2&apos; is not supported.</source>
        <translation>不支持其 %1 &apos;%2&apos;。</translation>
    </message>
    <message>
        <source>Merge %1 has a token that is not in the vocabulary.</source>
        <translation>合并规则 %1 含有词表中没有的词元。</translation>
    </message>
    <message>
        <source>Its precompiled_charsmap is cut short.</source>
        <translation>其 precompiled_charsmap 不完整。</translation>
    </message>
    <message>
        <source>The pattern &apos;%1&apos; is not supported: %2.</source>
        <translation>不支持模式 &apos;%1&apos;：%2。</translation>
    </message>
    <message>
        <source>Its post_processor has no ids for &apos;%1&apos;.</source>
        <translation>其 post_processor 没有 &apos;%1&apos; 的 ID。</translation>
    </message>
    <message>
        <source>The tokenizer takes no pairs of texts.</source>
        <translation>该分词器不接收文本对。</translation>
    </message>
    <message>
        <source>The id &apos;%1&apos; is not a whole number from 0 on.</source>
        <translation>ID &apos;%1&apos; 不是非负整数。</translation>
    </message>
    <message>
        <source>It has no vocabulary.</source>
        <translation>它没有词表。</translation>
    </message>
    <message>
        <source>The tokenizer has no token for &apos;%1&apos;.</source>
        <translation>分词器没有 &apos;%1&apos; 的词元。</translation>
    </message>
    <message>
        <source>Is %1, predicted %2.</source>
        <translation>真实值 %1，预测值 %2。</translation>
    </message>
    <message>
        <source>Is %1, and found to be %2 at %3 %.</source>
        <translation>真实为 %1，以 %3 % 判为 %2。</translation>
    </message>
    <message>
        <source>Is %1, but taken for %2 at %3 %.</source>
        <translation>真实为 %1，却以 %3 % 判为 %2。</translation>
    </message>
    <message numerus="yes">
        <source>Accuracy %1 % on %n sample(s).</source>
        <translation>
            <numerusform>%n 个样本上的准确率为 %1 %。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mean absolute error %1 and root mean square error %2 on %n sample(s).</source>
        <translation>
            <numerusform>%n 个样本上的平均绝对误差为 %1，均方根误差为 %2。</numerusform>
        </translation>
    </message>
    <message>
        <source>Loss %1.</source>
        <translation>损失 %1。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no row for each sample.</source>
        <translation>&apos;%1&apos; 并非每个样本一行。</translation>
    </message>
    <message>
        <source>The model gives NaN for sample %1.</source>
        <translation>模型对样本 %1 给出 NaN。</translation>
    </message>
    <message>
        <source>The model gives %1 numbers for each sample, and the data has %2.</source>
        <translation>模型为每个样本给出 %1 个数，而数据有 %2 个。</translation>
    </message>
    <message>
        <source>Every label of the data is one that is left out.</source>
        <translation>数据的所有标签都属于被忽略的标签。</translation>
    </message>
    <message>
        <source>The batches give results of different shapes, which cannot be joined.</source>
        <translation>各批次结果的形状不同，无法合并。</translation>
    </message>
    <message>
        <source>In batch %1 of the data: %2</source>
        <translation>数据的第 %1 批：%2</translation>
    </message>
    <message>
        <source>The data ran as %1 batches, whose outputs are joined.</source>
        <translation>数据分 %1 批运行，输出已合并。</translation>
    </message>
    <message>
        <source>Shorter outputs are filled up with zeros.</source>
        <translation>较短的输出已用零填充。</translation>
    </message>
    <message>
        <source>%1 of your %2 samples</source>
        <translation>您的 %2 个样本中的 %1 个</translation>
    </message>
    <message>
        <source>%1 of your %2 samples and on generated inputs</source>
        <translation>您的 %2 个样本中的 %1 个以及生成的输入</translation>
    </message>
    <message numerus="yes">
        <source>%n token(s): %1</source>
        <translation>
            <numerusform>%n 个词元：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy as a picture</source>
        <translation>复制为图片</translation>
    </message>
    <message>
        <source>Save as a picture…</source>
        <translation>另存为图片…</translation>
    </message>
    <message>
        <source>Save the picture</source>
        <translation>保存图片</translation>
    </message>
    <message>
        <source>The picture was not saved</source>
        <translation>图片未保存</translation>
    </message>
    <message>
        <source>Distill from a teac&amp;her…</source>
        <translation>从教师模型蒸馏(&amp;H)…</translation>
    </message>
    <message>
        <source>Edit the loss</source>
        <translation>编辑损失</translation>
    </message>
    <message>
        <source>Switch to inference mode</source>
        <translation>切换到推理模式</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <comment>a score against a teacher model</comment>
        <translation>相对于 %2 的%1</translation>
    </message>
    <message>
        <source>Next-token loss</source>
        <translation>下一词元损失</translation>
    </message>
    <message>
        <source>L1 of %1</source>
        <translation>%1 的 L1</translation>
    </message>
    <message>
        <source>L2 of %1</source>
        <translation>%1 的 L2</translation>
    </message>
    <message>
        <source>Focal loss</source>
        <translation>Focal 损失</translation>
    </message>
    <message>
        <source>For rare classes: easy samples count less.</source>
        <translation>用于稀有类别：容易的样本权重更低。</translation>
    </message>
    <message>
        <source>Dice loss</source>
        <translation>Dice 损失</translation>
    </message>
    <message>
        <source>For segmentation: the overlap with a mask.</source>
        <translation>用于分割：与掩码的重叠程度。</translation>
    </message>
    <message>
        <source>Cosine loss</source>
        <translation>余弦损失</translation>
    </message>
    <message>
        <source>For embeddings: only the direction counts.</source>
        <translation>用于嵌入：只看方向。</translation>
    </message>
    <message>
        <source>KL divergence</source>
        <translation>KL 散度</translation>
    </message>
    <message>
        <source>For distillation: the label holds logits too.</source>
        <translation>用于蒸馏：标签也是 logits。</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>Each sample&apos;s loss, from y, label and any value of the model.</source>
        <translation>由 y、label 和模型中的任意值算出的每个样本的损失。</translation>
    </message>
    <message>
        <source>The value itself</source>
        <translation>值本身</translation>
    </message>
    <message>
        <source>For a loss that the graph already computes.</source>
        <translation>用于图中已经算出的损失。</translation>
    </message>
    <message>
        <source>The model was exported in training mode, so its answers depend on chance or on the rest of the batch.</source>
        <translation>模型以训练模式导出，因此结果取决于随机数或批中的其他样本。</translation>
    </message>
    <message>
        <source>This parenthesis was never opened.</source>
        <translation>此括号没有对应的左括号。</translation>
    </message>
    <message>
        <source>An operator such as + or * is missing.</source>
        <translation>缺少 + 或 * 之类的运算符。</translation>
    </message>
    <message>
        <source>Comparisons cannot be chained. Write (a &lt; b) * (b &lt; c).</source>
        <translation>比较不能连写。请写成 (a &lt; b) * (b &lt; c)。</translation>
    </message>
    <message>
        <source>A formula may be nested at most %1 levels deep.</source>
        <translation>公式最多嵌套 %1 层。</translation>
    </message>
    <message>
        <source>This parenthesis is not closed.</source>
        <translation>此括号没有闭合。</translation>
    </message>
    <message>
        <source>A name with a slash needs quotes, as in &apos;/fc/Gemm_output_0&apos;.</source>
        <translation>含斜杠的名称需要加引号，如 &apos;/fc/Gemm_output_0&apos;。</translation>
    </message>
    <message>
        <source>A number, a name or a parenthesis is missing.</source>
        <translation>缺少数字、名称或括号。</translation>
    </message>
    <message>
        <source>The number is too large.</source>
        <translation>数字太大。</translation>
    </message>
    <message>
        <source>The quote is not closed.</source>
        <translation>引号没有闭合。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no meaning here.</source>
        <translation>“%1”在此处没有意义。</translation>
    </message>
    <message>
        <source>A formula may have at most %1 characters.</source>
        <translation>公式最多 %1 个字符。</translation>
    </message>
    <message>
        <source>In the formula, at character %1: %2</source>
        <translation>公式第 %1 个字符处：%2</translation>
    </message>
    <message>
        <source>It holds the %1 node &apos;%2&apos;, which draws random numbers.</source>
        <translation>它包含生成随机数的 %1 节点“%2”。</translation>
    </message>
    <message>
        <source>It holds the %1 node &apos;%2&apos;. %3</source>
        <translation>它包含 %1 节点“%2”。%3</translation>
    </message>
    <message>
        <source>It reads the sequence &apos;%1&apos; while it fills it. A gradient passes only a loop that appends.</source>
        <translation>它在填充序列“%1”的同时读取它。梯度只能通过仅追加元素的循环。</translation>
    </message>
    <message>
        <source>The model computes with integers here. The pass dequantize turns that into floats.</source>
        <translation>模型在此处用整数计算。dequantize 可将其改为浮点数。</translation>
    </message>
    <message>
        <source>Decision trees are piecewise constant, so they have no gradient.</source>
        <translation>决策树是分段常数函数，因此没有梯度。</translation>
    </message>
    <message>
        <source>It picks an index, which has no gradient. Put the loss on the scores before it.</source>
        <translation>它选出的是索引，没有梯度。请把损失加在它之前的分数上。</translation>
    </message>
    <message>
        <source>It gives integers or truth values, which have no gradient.</source>
        <translation>它给出整数或布尔值，没有梯度。</translation>
    </message>
    <message>
        <source>No gradient reaches this weight.</source>
        <translation>没有梯度到达此权重。</translation>
    </message>
    <message>
        <source>It has the batch on its first axis, which ONNX Runtime does not run.</source>
        <translation>它的第一个轴是批，而 ONNX Runtime 不支持这种布局。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a loss already.</source>
        <translation>“%1”已经是损失。</translation>
    </message>
    <message>
        <source>A term has one of l1, l2 and a formula. Add another penalty for a second one.</source>
        <translation>一个损失项只能有 l1、l2 和公式之一。如需第二个，请再添加一个惩罚项。</translation>
    </message>
    <message>
        <source>The term cannot use &apos;%1&apos;, which is computed from the term itself.</source>
        <translation>该项不能使用“%1”，因为它由该项本身算出。</translation>
    </message>
    <message>
        <source>The term was built anew, without the edits of its nodes.</source>
        <translation>该项已重建，其节点上的修改未保留。</translation>
    </message>
    <message>
        <source>There is no function &apos;%1&apos;. %2</source>
        <translation>没有函数“%1”。%2</translation>
    </message>
    <message>
        <source>There are: %1.</source>
        <translation>可用的有：%1。</translation>
    </message>
    <message numerus="yes">
        <source>&apos;%1&apos; takes %n argument(s).</source>
        <translation>
            <numerusform>“%1”需要 %n 个参数。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&apos;%1&apos; takes at most %n argument(s).</source>
        <translation>
            <numerusform>“%1”最多接受 %n 个参数。</numerusform>
        </translation>
    </message>
    <message>
        <source>The shapes %1 and %2 do not fit together.</source>
        <translation>形状 %1 和 %2 不匹配。</translation>
    </message>
    <message>
        <source>The shape %1 has no axis %2.</source>
        <translation>形状 %1 没有轴 %2。</translation>
    </message>
    <message>
        <source>This would mix the samples, and a formula gives one number for each sample.</source>
        <translation>这会混合各样本，而公式应为每个样本给出一个数。</translation>
    </message>
    <message>
        <source>An axis must be a whole number.</source>
        <translation>轴必须是整数。</translation>
    </message>
    <message>
        <source>The class must be label, or a value of the model that holds integers.</source>
        <translation>类别必须是 label，或模型中保存整数的值。</translation>
    </message>
    <message>
        <source>The shape of &apos;%1&apos; is not known.</source>
        <translation>“%1”的形状未知。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is of type %2, and a formula needs numbers.</source>
        <translation>“%1”的类型是 %2，而公式需要数字。</translation>
    </message>
    <message>
        <source>%1 must be above zero.</source>
        <translation>%1 必须大于零。</translation>
    </message>
    <message>
        <source>label_smoothing is %1, but must lie between 0 and 1.</source>
        <translation>label_smoothing 是 %1，但必须介于 0 和 1 之间。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has %2 classes, and class_weights has %3 numbers.</source>
        <translation>“%1”有 %2 个类别，而 class_weights 有 %3 个数。</translation>
    </message>
    <message>
        <source>pos_weight has %1 numbers, and needs one, or one for each entry of the last axis of %2.</source>
        <translation>pos_weight 有 %1 个数，但需要一个数，或 %2 最后一个轴的每项各一个。</translation>
    </message>
    <message>
        <source>This loss uses no label, so it cannot take one from &apos;%1&apos;.</source>
        <translation>此损失不使用标签，因此不能从“%1”获取标签。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be its own label.</source>
        <translation>“%1”不能作为它自己的标签。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2, and this loss needs a label like %3.</source>
        <translation>“%1”是 %2，而此损失需要形如 %3 的标签。</translation>
    </message>
    <message>
        <source>A shift needs labels with an axis of positions after that of the samples, and &apos;%1&apos; is %2.</source>
        <translation>移位要求标签在样本轴之后有位置轴，而“%1”是 %2。</translation>
    </message>
    <message>
        <source>Probability of the true class</source>
        <translation>真实类别的概率</translation>
    </message>
    <message>
        <source>Probability, where the label has 0.8</source>
        <translation>概率（标签为 0.8）</translation>
    </message>
    <message>
        <source>Angle to the label, in degrees</source>
        <translation>与标签的夹角（度）</translation>
    </message>
    <message>
        <source>y, where the label is 1</source>
        <translation>y（标签为 1）</translation>
    </message>
    <message>
        <source>It does not use w, which stands for &apos;%1&apos;.</source>
        <translation>它没有使用表示“%1”的 w。</translation>
    </message>
    <message>
        <source>It uses no value of the model.</source>
        <translation>它没有使用模型中的任何值。</translation>
    </message>
    <message>
        <source>The loss has been edited so that &apos;%1&apos; is no longer simply added to it.</source>
        <translation>损失已被修改，“%1”不再是简单地加到其中。</translation>
    </message>
    <message>
        <source>The result has the shape %1, and a loss needs a number for each sample. For a formula of weights alone, add a penalty.</source>
        <translation>结果的形状是 %1，而损失需要每个样本一个数。只含权重的公式请添加为惩罚项。</translation>
    </message>
    <message>
        <source>It is a single number already.</source>
        <translation>它已经是单个数。</translation>
    </message>
    <message>
        <source>Its classes have names.</source>
        <translation>它的类别有名称。</translation>
    </message>
    <message>
        <source>A Sigmoid follows it.</source>
        <translation>它后面是 Sigmoid。</translation>
    </message>
    <message>
        <source>The model picks a class from it.</source>
        <translation>模型从中选出一个类别。</translation>
    </message>
    <message>
        <source>It is a normalized vector.</source>
        <translation>它是归一化的向量。</translation>
    </message>
    <message>
        <source>It has a score for each token of the vocabulary.</source>
        <translation>它对词表中的每个词元都有分数。</translation>
    </message>
    <message>
        <source>It has a score for each class.</source>
        <translation>它对每个类别都有分数。</translation>
    </message>
    <message>
        <source>It comes from a Sigmoid.</source>
        <translation>它来自 Sigmoid。</translation>
    </message>
    <message>
        <source>It holds probabilities.</source>
        <translation>它保存的是概率。</translation>
    </message>
    <message>
        <source>It has one score for each pixel.</source>
        <translation>它对每个像素有一个分数。</translation>
    </message>
    <message>
        <source>It has a score for each class and pixel.</source>
        <translation>它对每个类别和像素都有分数。</translation>
    </message>
    <message>
        <source>The model learns the teacher&apos;s probabilities.</source>
        <translation>模型学习教师模型的概率。</translation>
    </message>
    <message>
        <source>This loss needs an axis, and &apos;%1&apos; is a scalar.</source>
        <translation>此损失需要一个轴，而“%1”是标量。</translation>
    </message>
    <message>
        <source>From opset 14 on, it does not give the statistics of the batch.</source>
        <translation>从 opset 14 起，它不再给出批的统计量。</translation>
    </message>
    <message>
        <source>a number, or a list of numbers</source>
        <translation>一个数或数的列表</translation>
    </message>
    <message>
        <source>Rebuilt the gradients for the changed loss.</source>
        <translation>已为修改后的损失重建梯度。</translation>
    </message>
    <message>
        <source>Adds penalties to a loss that is already there.</source>
        <translation>向已有的损失添加惩罚项。</translation>
    </message>
    <message>
        <source>A penalty as a formula of any values of the model.</source>
        <translation>由模型中任意值的公式给出的惩罚项。</translation>
    </message>
    <message>
        <source>A factor for the formula.</source>
        <translation>公式的系数。</translation>
    </message>
    <message>
        <source>%1 To do without the gradients of %2, freeze them, or leave them out of &apos;wrt&apos;.</source>
        <translation>%1 若不需要 %2 的梯度，请冻结它们，或从“wrt”中去掉。</translation>
    </message>
    <message>
        <source>No gradient reaches %1, because of the %2 node &apos;%3&apos;. %4</source>
        <translation>由于 %2 节点“%3”，没有梯度到达 %1。%4</translation>
    </message>
    <message>
        <source>The option &apos;term&apos; must name exactly one term of &apos;%1&apos;. They are %2.</source>
        <translation>选项“term”必须恰好指定“%1”的一个项。这些项是 %2。</translation>
    </message>
    <message>
        <source>The option &apos;%1&apos; does not apply to the term &apos;%2&apos;.</source>
        <translation>选项“%1”不适用于损失项“%2”。</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>Scale %1 by %2</source>
        <translation>将 %1 的系数设为 %2</translation>
    </message>
    <message>
        <source>The term&apos;s number, counted from 0, or the name of its loss function or tensor.</source>
        <translation>损失项的编号（从 0 起），或其损失函数或张量的名称。</translation>
    </message>
    <message>
        <source>The loss that has the term.</source>
        <translation>包含该项的损失。</translation>
    </message>
    <message>
        <source>Removes the term.</source>
        <translation>移除该项。</translation>
    </message>
    <message>
        <source>For a penalty: makes it L1, with this coefficient.</source>
        <translation>用于惩罚项：改为 L1，并使用此系数。</translation>
    </message>
    <message>
        <source>For a penalty: makes it L2, with this coefficient.</source>
        <translation>用于惩罚项：改为 L2，并使用此系数。</translation>
    </message>
    <message>
        <source>The term&apos;s factor.</source>
        <translation>该项的系数。</translation>
    </message>
    <message>
        <source>Edit a loss</source>
        <translation>编辑损失</translation>
    </message>
    <message>
        <source>Changes or removes one term of a loss.</source>
        <translation>修改或移除损失中的一项。</translation>
    </message>
    <message>
        <source>No node runs in training mode.</source>
        <translation>没有节点处于训练模式。</translation>
    </message>
    <message numerus="yes">
        <source>Switched %n node(s) to inference mode.</source>
        <translation>
            <numerusform>已将 %n 个节点切换到推理模式。</numerusform>
        </translation>
    </message>
    <message>
        <source>Removes Dropout, and makes BatchNormalization use its running statistics.</source>
        <translation>移除 Dropout，并让 BatchNormalization 使用其滑动统计量。</translation>
    </message>
    <message>
        <source>For focal: the larger it is, the less easy samples count.</source>
        <translation>用于 focal：越大，容易的样本权重越低。</translation>
    </message>
    <message>
        <source>For kl: both logits are divided by it.</source>
        <translation>用于 kl：两组 logits 都除以它。</translation>
    </message>
    <message>
        <source>For cross_entropy: the share of the label that is spread over all classes.</source>
        <translation>用于 cross_entropy：标签中分摊到所有类别的比例。</translation>
    </message>
    <message>
        <source>The class number that marks a label to leave out.</source>
        <translation>表示应忽略该标签的类别编号。</translation>
    </message>
    <message>
        <source>One weight for each class.</source>
        <translation>每个类别一个权重。</translation>
    </message>
    <message>
        <source>For bce_logits: the weight of a yes, or one for each column.</source>
        <translation>用于 bce_logits：正例的权重，也可每列一个。</translation>
    </message>
    <message>
        <source>Scores each position against the label of the next one.</source>
        <translation>将每个位置与下一位置的标签比较。</translation>
    </message>
    <message>
        <source>The axis of the classes. By default the last, unless a Softmax or a convolution has them elsewhere.</source>
        <translation>类别所在的轴。默认为最后一个轴，除非 Softmax 或卷积表明在别处。</translation>
    </message>
    <message>
        <source>The loss &apos;%1&apos; does not use the option &apos;%2&apos;, which belongs to %3.</source>
        <translation>损失“%1”不使用选项“%2”，该选项属于 %3。</translation>
    </message>
    <message>
        <source>Adds α Σ|w| + β Σw² for each named initializer, input or value: {name: {&quot;l1&quot;: α, &quot;l2&quot;: β}}, {name: β}, or {name: &quot;a formula of w&quot;}.</source>
        <translation>为每个指定的初始化器、输入或值加上 α Σ|w| + β Σw²：{name: {&quot;l1&quot;: α, &quot;l2&quot;: β}}、{name: β} 或 {name: &quot;w 的公式&quot;}。</translation>
    </message>
    <message>
        <source>A value of the model that serves as the label, instead of a new input.</source>
        <translation>用作标签的模型中的值，以代替新输入。</translation>
    </message>
    <message>
        <source>A model that runs frozen on the same inputs, and whose output is the label.</source>
        <translation>在相同输入上冻结运行、其输出作为标签的模型。</translation>
    </message>
    <message>
        <source>The teacher&apos;s output, if several fit.</source>
        <translation>教师模型的输出（如有多个匹配）。</translation>
    </message>
    <message>
        <source>The label comes from label_from or from a teacher, and not from both.</source>
        <translation>标签来自 label_from 或教师模型，不能同时来自两者。</translation>
    </message>
    <message>
        <source>The teacher needs the input &apos;%1&apos;, of type %2, and this model has none for it.</source>
        <translation>教师模型需要类型为 %2 的输入“%1”，而此模型没有对应的输入。</translation>
    </message>
    <message>
        <source>The teacher&apos;s input &apos;%1&apos; takes %2, and this model&apos;s &apos;%3&apos; is %4.</source>
        <translation>教师模型的输入“%1”接受 %2，而此模型的“%3”是 %4。</translation>
    </message>
    <message numerus="yes">
        <source>Loss %1 on %n sample(s).</source>
        <translation>
            <numerusform>%n 个样本上的损失为 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>The model has no attention mask, so texts cannot be padded, and the batch size is 1.</source>
        <translation>模型没有注意力掩码，文本无法填充，因此批大小为 1。</translation>
    </message>
    <message>
        <source>The same on %1, within the model&apos;s own rounding noise.</source>
        <translation>在%1上相同，差异在模型自身的舍入噪声之内。</translation>
    </message>
    <message>
        <source>Choose the teacher</source>
        <translation>选择教师模型</translation>
    </message>
    <message>
        <source>ONNX models (%1)</source>
        <translation>ONNX 模型 (%1)</translation>
    </message>
    <message>
        <source>On the present input, with random labels: %1</source>
        <translation>当前输入下（随机标签）：%1</translation>
    </message>
    <message>
        <source>On the present input: %1</source>
        <translation>当前输入下：%1</translation>
    </message>
    <message>
        <source>class_weights and ignore_index need a formula with pick(…, label).</source>
        <translation>class_weights 和 ignore_index 需要含 pick(…, label) 的公式。</translation>
    </message>
    <message>
        <source>The result has the shape %1, and needs a number for each of the labels, %2. The reduction takes their mean.</source>
        <translation>结果的形状是 %1，但每个标签（%2）都需要一个数。求平均由归约完成。</translation>
    </message>
    <message>
        <source>The checkpoint was not written. %1</source>
        <translation>未写入检查点。%1</translation>
    </message>
    <message>
        <source>Keeps a file up to date from which the training can be resumed.</source>
        <translation>持续更新一个可用于恢复训练的文件。</translation>
    </message>
    <message>
        <source>The number of passes through the data. By default, it stops when the loss no longer falls.</source>
        <translation>遍历数据的次数。默认在损失不再下降时停止。</translation>
    </message>
    <message>
        <source>The optimizer. By default a short trial chooses it, or sgd if the learning rate is given.</source>
        <translation>优化器。默认由简短试验选择；若给定学习率则为 sgd。</translation>
    </message>
    <message>
        <source>The learning rate. By default a short trial chooses it.</source>
        <translation>学习率。默认由简短试验选择。</translation>
    </message>
    <message>
        <source>A new head&apos;s learning rate as a multiple of that of the other weights.</source>
        <translation>新头部的学习率，以其他权重学习率的倍数表示。</translation>
    </message>
    <message>
        <source>How the learning rate falls. By default one that is given stays constant.</source>
        <translation>学习率如何下降。给定的学习率默认保持不变。</translation>
    </message>
    <message>
        <source>The number of steps in which the learning rate rises from 0.</source>
        <translation>学习率从 0 上升所用的步数。</translation>
    </message>
    <message>
        <source>Shrinks the weights in each step, as in PyTorch; 0.01 for adamw, and otherwise 0.</source>
        <translation>与 PyTorch 一样在每步缩小权重；adamw 为 0.01，其他为 0。</translation>
    </message>
    <message>
        <source>The largest norm of all gradients together.</source>
        <translation>所有梯度合起来的最大范数。</translation>
    </message>
    <message>
        <source>Other data to validate on, in the same form as the training data.</source>
        <translation>用于验证的其他数据，形式与训练数据相同。</translation>
    </message>
    <message>
        <source>Stops after so many epochs without a gain; 0 for never.</source>
        <translation>连续这么多轮没有改进后停止；0 表示从不。</translation>
    </message>
    <message>
        <source>Which epoch&apos;s weights to write if there is a validation; best by default.</source>
        <translation>有验证时写入哪一轮的权重；默认为 best。</translation>
    </message>
    <message>
        <source>Trains only these weights or blocks. Takes wildcards, and may be repeated.</source>
        <translation>只训练这些权重或块。可用通配符，可重复。</translation>
    </message>
    <message>
        <source>Leaves these weights or blocks unchanged. Takes wildcards, and may be repeated.</source>
        <translation>保持这些权重或块不变。可用通配符，可重复。</translation>
    </message>
    <message>
        <source>Mirrors the training pictures at random, takes random parts of them, or does both.</source>
        <translation>随机镜像训练图片、随机截取其中一部分，或两者都做。</translation>
    </message>
    <message>
        <source>Goes on from a checkpoint, with its settings.</source>
        <translation>从检查点继续，并使用其设置。</translation>
    </message>
    <message>
        <source>The megabytes that the training may use; all that are free by default.</source>
        <translation>训练可使用的兆字节数；默认为全部空闲内存。</translation>
    </message>
    <message>
        <source>Replace the head…</source>
        <translation>替换头部…</translation>
    </message>
    <message>
        <source>Add adapters…</source>
        <translation>添加适配器…</translation>
    </message>
    <message>
        <source>F&amp;ine-tune…</source>
        <translation>微调(&amp;I)…</translation>
    </message>
    <message>
        <source>T&amp;rained parameters</source>
        <translation>训练的参数(&amp;R)</translation>
    </message>
    <message>
        <source>Cannot write to the temporary folder %1: %2.</source>
        <translation>无法写入临时文件夹 %1：%2。</translation>
    </message>
    <message>
        <source>the model&apos;s own tokenizer</source>
        <translation>模型自带的分词器</translation>
    </message>
    <message>
        <source>Name either an .npz file or a model to take the weights from.</source>
        <translation>请指定 .npz 文件或模型之一作为权重来源。</translation>
    </message>
    <message>
        <source>Replaces each weight for which an .npz file or another model has one of the same name.</source>
        <translation>替换在 .npz 文件或另一模型中有同名项的每个权重。</translation>
    </message>
    <message>
        <source>An ONNX model or a checkpoint, instead of the file.</source>
        <translation>代替该文件的 ONNX 模型或检查点。</translation>
    </message>
    <message>
        <source>The model&apos;s main graph has no matrix product with a stored weight. If it computes with integers, dequantize it first. If it is a merged decoder, keep one branch.</source>
        <translation>主图中没有带已存权重的矩阵乘法。若模型用整数计算，请先反量化；若是合并的解码器，请保留一个分支。</translation>
    </message>
    <message>
        <source>The rank must be from 1 to %1, and alpha must be positive.</source>
        <translation>秩必须在 1 到 %1 之间，alpha 必须为正。</translation>
    </message>
    <message>
        <source>The adapters have %1 parameters.</source>
        <translation>适配器有 %1 个参数。</translation>
    </message>
    <message numerus="yes">
        <source>Add %n adapter(s) of rank %1</source>
        <translation>
            <numerusform>添加 %n 个秩为 %1 的适配器</numerusform>
        </translation>
    </message>
    <message>
        <source>Add adapters</source>
        <translation>添加适配器</translation>
    </message>
    <message>
        <source>Adds low-rank adapters (LoRA) to matrix products, and freezes all other weights.</source>
        <translation>为矩阵乘法添加低秩适配器 (LoRA)，并冻结其他所有权重。</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>秩</translation>
    </message>
    <message>
        <source>The width between an adapter&apos;s two matrices.</source>
        <translation>适配器两个矩阵之间的宽度。</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>Alpha</translation>
    </message>
    <message>
        <source>An adapter&apos;s result is multiplied by alpha / rank. By default it equals the rank.</source>
        <translation>适配器的结果乘以 alpha / 秩。默认等于秩。</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>层</translation>
    </message>
    <message>
        <source>Names of layers, weights or blocks, with wildcards. By default all but the last layer.</source>
        <translation>层、权重或块的名称，可用通配符。默认为除最后一层外的全部。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2. A head needs floats with a batch axis, and an axis of known size for the features.</source>
        <translation>&apos;%1&apos; 是 %2。头部需要带批次轴且特征轴大小已知的浮点数。</translation>
    </message>
    <message>
        <source>The model has no last layer that Graft recognizes, and no value that a head could be built on.</source>
        <translation>模型没有 Graft 能识别的最后一层，也没有可用于构建头部的值。</translation>
    </message>
    <message>
        <source>The model has no last layer that Graft recognizes. Name the value to build on as the &apos;output&apos;, such as %1.</source>
        <translation>模型没有 Graft 能识别的最后一层。请用 &apos;output&apos; 指定构建所用的值，如 %1。</translation>
    </message>
    <message>
        <source>The pooling &apos;%1&apos; needs a sequence, and &apos;%2&apos; is %3.</source>
        <translation>池化 &apos;%1&apos; 需要序列，而 &apos;%2&apos; 是 %3。</translation>
    </message>
    <message numerus="yes">
        <source>%n quantized weight(s) became floats, since rounding them again would lose the adapters.</source>
        <translation>
            <numerusform>%n 个量化权重已变为浮点数，因为再次舍入会丢失适配器。</numerusform>
        </translation>
    </message>
    <message>
        <source>Its matrices are not plain initializers.</source>
        <translation>其矩阵不是普通的初始化器。</translation>
    </message>
    <message>
        <source>The model has no adapters.</source>
        <translation>模型没有适配器。</translation>
    </message>
    <message numerus="yes">
        <source>Merged %n adapter(s).</source>
        <translation>
            <numerusform>已合并 %n 个适配器。</numerusform>
        </translation>
    </message>
    <message>
        <source>Merge adapters</source>
        <translation>合并适配器</translation>
    </message>
    <message>
        <source>Folds low-rank adapters (LoRA) into the weights of their layers.</source>
        <translation>将低秩适配器 (LoRA) 并入所在层的权重。</translation>
    </message>
    <message>
        <source>a positive number, or a list of names</source>
        <translation>正数或名称列表</translation>
    </message>
    <message>
        <source>The class &apos;%1&apos; is listed twice.</source>
        <translation>类别 &apos;%1&apos; 列出了两次。</translation>
    </message>
    <message numerus="yes">
        <source>New head for %n class(es)</source>
        <translation>
            <numerusform>用于 %n 个类别的新头部</numerusform>
        </translation>
    </message>
    <message>
        <source>Removed the outputs that followed from it: %1.</source>
        <translation>已删除由其得出的输出：%1。</translation>
    </message>
    <message>
        <source>A head for %1 classes on %2 features would be too large.</source>
        <translation>在 %2 个特征上构建 %1 个类别的头部过大。</translation>
    </message>
    <message>
        <source>The new head replaces the %1 node &apos;%2&apos;, and reads %3.</source>
        <translation>新头部替换 %1 节点 &apos;%2&apos;，并读取 %3。</translation>
    </message>
    <message>
        <source>The new head reads %1.</source>
        <translation>新头部读取 %1。</translation>
    </message>
    <message>
        <source>Its pooling is &apos;%1&apos;.</source>
        <translation>其池化方式为 &apos;%1&apos;。</translation>
    </message>
    <message>
        <source>The old head&apos;s loss was removed.</source>
        <translation>已删除旧头部的损失。</translation>
    </message>
    <message>
        <source>The model was converted to opset %1 first.</source>
        <translation>已先将模型转换为 opset %1。</translation>
    </message>
    <message>
        <source>Pooling</source>
        <translation>池化</translation>
    </message>
    <message>
        <source>How tokens or pixels become one vector. By default, what suits the model.</source>
        <translation>词元或像素如何变成一个向量。默认选用适合模型的方式。</translation>
    </message>
    <message>
        <source>Replace the head</source>
        <translation>替换头部</translation>
    </message>
    <message>
        <source>Gives the model a new last layer for other classes, and freezes all other weights.</source>
        <translation>为模型换上用于其他类别的最后一层，并冻结其他所有权重。</translation>
    </message>
    <message>
        <source>Their number, or a list of their names.</source>
        <translation>其数量或名称列表。</translation>
    </message>
    <message>
        <source>The output whose last layer is replaced, or a value to build the head on.</source>
        <translation>要替换最后一层的输出，或用于构建头部的值。</translation>
    </message>
    <message numerus="yes">
        <source>The model has %n block(s).</source>
        <translation>
            <numerusform>模型有 %n 个块。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mark %n tensor(s) as trainable</source>
        <translation>
            <numerusform>将 %n 个张量标为可训练</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mark %n tensor(s) as not trainable</source>
        <translation>
            <numerusform>将 %n 个张量标为不可训练</numerusform>
        </translation>
    </message>
    <message>
        <source>Names of initializers or blocks, with wildcards.</source>
        <translation>初始化器或块的名称，可用通配符。</translation>
    </message>
    <message>
        <source>Also the weights of so many blocks at the end, and of all that follows them.</source>
        <translation>同时包含末尾这么多个块及其后的所有权重。</translation>
    </message>
    <message>
        <source>Marks all other weights the other way.</source>
        <translation>将其他所有权重作相反标记。</translation>
    </message>
    <message>
        <source>No weight or block matches &apos;%1&apos;. %2</source>
        <translation>没有与 &apos;%1&apos; 匹配的权重或块。%2</translation>
    </message>
    <message>
        <source>Cannot use the temporary file %1: %2.</source>
        <translation>无法使用临时文件 %1：%2。</translation>
    </message>
    <message>
        <source>A newer version of Graft wrote the checkpoint %1.</source>
        <translation>检查点 %1 由更新版本的 Graft 写入。</translation>
    </message>
    <message>
        <source>%1 is not a checkpoint of a training.</source>
        <translation>%1 不是训练检查点。</translation>
    </message>
    <message>
        <source>The checkpoint %1 is from a training of other weights: it has no &apos;%2&apos; of the type %3.</source>
        <translation>检查点 %1 来自其他权重的训练：它没有类型为 %3 的 &apos;%2&apos;。</translation>
    </message>
    <message>
        <source>The checkpoint %1 is from a training on other data.</source>
        <translation>检查点 %1 来自对其他数据的训练。</translation>
    </message>
    <message>
        <source>The data has fewer rows than it had in the training.</source>
        <translation>数据的行数比训练时少。</translation>
    </message>
    <message>
        <source>The shape of &apos;%1&apos; changes from batch to batch.</source>
        <translation>&apos;%1&apos; 的形状随批次而变。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln sample(s)</source>
        <translation>
            <numerusform>%Ln 个样本</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, each with a number.</source>
        <translation>%1，各带一个数。</translation>
    </message>
    <message>
        <source>%1, without labels.</source>
        <translation>%1，无标签。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln class(es)</source>
        <translation>
            <numerusform>%Ln 个类别</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2.</source>
        <translation>%1，%2。</translation>
    </message>
    <message>
        <source>%1 of %2: %3</source>
        <translation>%1，%2：%3</translation>
    </message>
    <message>
        <source>A batch size of %1 would fit.</source>
        <translation>批大小为 %1 时可以容纳。</translation>
    </message>
    <message numerus="yes">
        <source>%1 at a learning rate of %2, after %n step(s) of warm-up.</source>
        <translation>
            <numerusform>%1，学习率 %2，预热 %n 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 at a learning rate of %2.</source>
        <translation>%1，学习率 %2。</translation>
    </message>
    <message>
        <source>The new head&apos;s rate is %1.</source>
        <translation>新头部的学习率为 %1。</translation>
    </message>
    <message>
        <source>Give either a validation share or validation data, and not both.</source>
        <translation>验证比例和验证数据只能给出其一。</translation>
    </message>
    <message>
        <source>The weight decay and the largest gradient norm must not be negative.</source>
        <translation>权重衰减和最大梯度范数不能为负。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; and &apos;%2&apos; are tied, and one of them is frozen or quantized, so neither is trained.</source>
        <translation>&apos;%1&apos; 与 &apos;%2&apos; 是绑定的，且其一被冻结或量化，因此都不训练。</translation>
    </message>
    <message>
        <source>Trying %1 at a learning rate of %2…</source>
        <translation>正在以学习率 %2 试验 %1…</translation>
    </message>
    <message numerus="yes">
        <source>Chosen by %n short trial(s): %1</source>
        <translation>
            <numerusform>经 %n 次简短试验选定：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Stopped after epoch %1, since the loss no longer fell.</source>
        <translation>损失不再下降，已在第 %1 轮后停止。</translation>
    </message>
    <message>
        <source>Stopped after epoch %1, since the validation loss no longer fell.</source>
        <translation>验证损失不再下降，已在第 %1 轮后停止。</translation>
    </message>
    <message>
        <source>Kept the weights of epoch %1, the best.</source>
        <translation>已保留最佳的第 %1 轮的权重。</translation>
    </message>
    <message>
        <source>The validation loss was lower before the training.</source>
        <translation>训练前的验证损失更低。</translation>
    </message>
    <message>
        <source>In the validation data: %1</source>
        <translation>验证数据中：%1</translation>
    </message>
    <message>
        <source>The frozen layers run again in each epoch, since their results would take %1 in %2.</source>
        <translation>冻结层的结果将在 %2 中占用 %1，因此每轮都会重新运行。</translation>
    </message>
    <message>
        <source>Trained parameters</source>
        <translation>训练的参数</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>The model was not exported</source>
        <translation>模型未导出</translation>
    </message>
    <message>
        <source>Export a model</source>
        <translation>导出模型</translation>
    </message>
    <message>
        <source>Save a checkpoint</source>
        <translation>保存检查点</translation>
    </message>
    <message>
        <source>Training needs a loss. Choose Fine-tune… or Add loss… first.</source>
        <translation>训练需要损失。请先选择“微调…”或“添加损失…”。</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 小时</translation>
    </message>
    <message>
        <source>There is no class %1: classes count from 0.</source>
        <translation>没有类别 %1：类别从 0 开始计数。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not one token.</source>
        <translation>&apos;%1&apos; 不是单个词元。</translation>
    </message>
    <message>
        <source>The model has no class &apos;%1&apos;. %2</source>
        <translation>模型没有类别 &apos;%1&apos;。%2</translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos;, with the score %3. %4</source>
        <translation>%1：&apos;%2&apos;，得分为 %3。%4</translation>
    </message>
    <message>
        <source>There is no sample to explain.</source>
        <translation>没有可解释的样本。</translation>
    </message>
    <message>
        <source>The output must be an .npz file or, for a model that takes pictures, a .png file.</source>
        <translation>输出必须是 .npz 文件；对于接收图片的模型，也可以是 .png 文件。</translation>
    </message>
    <message>
        <source>A .png for the heat map over the picture, or an .npz for the numbers.</source>
        <translation>.png 保存叠加在图片上的热力图，.npz 保存数值。</translation>
    </message>
    <message>
        <source>How to explain. By default, a method that suits the model.</source>
        <translation>解释的方法。默认选用适合模型的方法。</translation>
    </message>
    <message>
        <source>The class to explain, by its number or its name. By default the top one.</source>
        <translation>要解释的类别的编号或名称。默认为得分最高的类别。</translation>
    </message>
    <message>
        <source>The value that Grad-CAM looks at. By default the last with a height and a width.</source>
        <translation>Grad-CAM 查看的值。默认为最后一个具有高和宽的值。</translation>
    </message>
    <message>
        <source>The output to explain. By default the first with scores.</source>
        <translation>要解释的输出。默认为第一个含得分的输出。</translation>
    </message>
    <message>
        <source>Shows which parts of an input led to the model&apos;s answer.</source>
        <translation>显示输入的哪些部分导致了模型的答案。</translation>
    </message>
    <message>
        <source>The scores have %1 rows for %2 samples.</source>
        <translation>%2 个样本的得分有 %1 行。</translation>
    </message>
    <message>
        <source>There is no class %1: the model&apos;s classes are 0 to %2.</source>
        <translation>没有类别 %1：模型的类别为 0 到 %2。</translation>
    </message>
    <message>
        <source>Only Grad-CAM looks at an inner value.</source>
        <translation>只有 Grad-CAM 查看内部值。</translation>
    </message>
    <message>
        <source>It would work at &apos;%1&apos;.</source>
        <translation>在 &apos;%1&apos; 处可行。</translation>
    </message>
    <message>
        <source>The method &apos;%1&apos; would work.</source>
        <translation>方法 &apos;%1&apos; 可行。</translation>
    </message>
    <message>
        <source>Where &apos;%1&apos; speaks for this answer.</source>
        <translation>&apos;%1&apos; 中支持该答案的位置。</translation>
    </message>
    <message>
        <source>No place in &apos;%1&apos; speaks for this answer.</source>
        <translation>&apos;%1&apos; 中没有支持该答案的位置。</translation>
    </message>
    <message>
        <source>Where a small change would move the score most.</source>
        <translation>微小变化对得分影响最大的位置。</translation>
    </message>
    <message>
        <source>How far the score falls when each part is hidden.</source>
        <translation>遮住各部分时得分下降的幅度。</translation>
    </message>
    <message>
        <source>Occlusion runs the model once for each element of &apos;%1&apos;, and that has more than %2.</source>
        <translation>遮挡法对 &apos;%1&apos; 的每个元素运行一次模型，而元素超过 %2 个。</translation>
    </message>
    <message>
        <source>Texts need a tokenizer.json, and there is none beside the model or in the folder above. Choose one in Inputs, or with --tokenizer.</source>
        <translation>文本需要 tokenizer.json，但模型旁和上级文件夹中都没有。请在“输入”中或用 --tokenizer 选择一个。</translation>
    </message>
    <message>
        <source>This leaves out that ONNX Runtime rounds the input of the old 4-bit products. The new ones are more precise, so their results differ.</source>
        <translation>这里未计入 ONNX Runtime 对原 4 位乘积输入的舍入。新的乘积更精确，因此结果会不同。</translation>
    </message>
    <message>
        <source>Grad-CAM needs a model that takes pictures.</source>
        <translation>Grad-CAM 需要接收图片的模型。</translation>
    </message>
    <message>
        <source>Add an explanation: %1</source>
        <translation>添加解释：%1</translation>
    </message>
    <message>
        <source>Grad-CAM looks at &apos;%1&apos;.</source>
        <translation>Grad-CAM 查看 &apos;%1&apos;。</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>By default gradcam for pictures, and otherwise saliency.</source>
        <translation>图片默认为 gradcam，其他为 saliency。</translation>
    </message>
    <message>
        <source>Add an explanation</source>
        <translation>添加解释</translation>
    </message>
    <message>
        <source>Adds the output &apos;explanation&apos;, with a heat map for each sample&apos;s top class, in standard operators.</source>
        <translation>用标准算子添加输出 &apos;explanation&apos;，其中含每个样本最高类别的热力图。</translation>
    </message>
    <message>
        <source>Look at</source>
        <translation>查看位置</translation>
    </message>
    <message>
        <source>Saliency</source>
        <translation>显著图</translation>
    </message>
    <message>
        <source>Integrated gradients</source>
        <translation>积分梯度</translation>
    </message>
    <message>
        <source>Occlusion</source>
        <translation>遮挡法</translation>
    </message>
    <message>
        <source>The model has no output &apos;%1&apos;. %2</source>
        <translation>模型没有输出 &apos;%1&apos;。%2</translation>
    </message>
    <message>
        <source>The model has no output with scores to explain. If it gives features, give it a head first.</source>
        <translation>模型没有可解释的得分输出。如果它输出特征，请先添加一个头。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; depends on no input of numbers, pictures or tokens.</source>
        <translation>&apos;%1&apos; 不依赖于任何数值、图片或词元输入。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not on the way from &apos;%2&apos; to &apos;%3&apos;.</source>
        <translation>&apos;%1&apos; 不在从 &apos;%2&apos; 到 &apos;%3&apos; 的路径上。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2, and has no height and width.</source>
        <translation>&apos;%1&apos; 是 %2，没有高和宽。</translation>
    </message>
    <message>
        <source>No value on the way to &apos;%1&apos; has a height and a width.</source>
        <translation>通往 &apos;%1&apos; 的路径上没有具有高和宽的值。</translation>
    </message>
    <message>
        <source>There is only one class, &apos;%1&apos;. A classifier needs two or more.</source>
        <translation>只有一个类别 &apos;%1&apos;。分类器需要两个或更多类别。</translation>
    </message>
    <message>
        <source>The checkpoint %1 is from a training of another model.</source>
        <translation>检查点 %1 来自另一个模型的训练。</translation>
    </message>
    <message>
        <source>No batch size would fit.</source>
        <translation>任何批大小都放不下。</translation>
    </message>
    <message>
        <source>Training with a batch size of %1 needs about %2 of memory, and %3 is available. %4</source>
        <translation>批大小为 %1 的训练约需 %2 内存，而可用内存为 %3。%4</translation>
    </message>
    <message>
        <source>Train fewer weights, such as a new head or adapters.</source>
        <translation>请训练更少的权重，例如新的头或适配器。</translation>
    </message>
    <message>
        <source>The checkpoint&apos;s training ended at step %1. To go on, ask for more epochs.</source>
        <translation>检查点的训练已在第 %1 步结束。如需继续，请增加轮数。</translation>
    </message>
    <message>
        <source>Going on after step %1, with the checkpoint&apos;s settings.</source>
        <translation>使用检查点的设置，从第 %1 步之后继续。</translation>
    </message>
    <message>
        <source>The training data also has %1 of the %2 validation rows, so the validation looks better than it is.</source>
        <translation>%2 行验证数据中有 %1 行也在训练数据中，因此验证结果显得比实际更好。</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>Accuracy on %1 samples</source>
        <translation>%1 个样本上的准确率</translation>
    </message>
    <message>
        <source>With the optimizer on</source>
        <translation>开启优化器时</translation>
    </message>
    <message>
        <source>The speed was not measured. %1</source>
        <translation>未能测量速度。%1</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>含 %1</translation>
    </message>
    <message>
        <source>The slowest nodes</source>
        <translation>最慢的节点</translation>
    </message>
    <message>
        <source>--runs must be at least 1.</source>
        <translation>--runs 至少为 1。</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>90 % within</source>
        <translation>90 % 不超过</translation>
    </message>
    <message>
        <source>99 % within</source>
        <translation>99 % 不超过</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>最快</translation>
    </message>
    <message>
        <source>Peak memory</source>
        <translation>内存峰值</translation>
    </message>
    <message>
        <source>%1 runs after %2 to warm up, on %3</source>
        <translation>预热 %2 次后运行 %1 次，输入为 %3</translation>
    </message>
    <message>
        <source>Measures a model&apos;s latency and memory with the optimizer on, and lists its slowest nodes.</source>
        <translation>在开启优化器的情况下测量模型的延迟和内存，并列出最慢的节点。</translation>
    </message>
    <message>
        <source>The number of timed runs. By default, as many as take two seconds.</source>
        <translation>计时运行的次数。默认运行两秒。</translation>
    </message>
    <message>
        <source>The number of runs before those.</source>
        <translation>在此之前的运行次数。</translation>
    </message>
    <message>
        <source>The level of the runtime&apos;s optimizer; all by default.</source>
        <translation>运行时优化器的级别；默认为 all。</translation>
    </message>
    <message>
        <source>Writes the graph that the runtime really runs.</source>
        <translation>写出运行时实际执行的图。</translation>
    </message>
    <message>
        <source>Own</source>
        <translation>自身</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>累计</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>余弦</translation>
    </message>
    <message>
        <source>SQNR by layer, the largest own error first</source>
        <translation>逐层 SQNR，自身误差最大的在前</translation>
    </message>
    <message>
        <source>--%1 needs --layers.</source>
        <translation>--%1 需要 --layers。</translation>
    </message>
    <message>
        <source>Measures the error of each layer of B, and tells its own from what it inherits.</source>
        <translation>测量 B 每一层的误差，并区分自身误差与继承的误差。</translation>
    </message>
    <message>
        <source>With --layers: the level of the runtime&apos;s optimizer for B.</source>
        <translation>与 --layers 连用：B 的运行时优化器级别。</translation>
    </message>
    <message>
        <source>With --layers: the execution provider for B.</source>
        <translation>与 --layers 连用：B 的执行提供程序。</translation>
    </message>
    <message>
        <source>With --layers: the ONNX Runtime for B.</source>
        <translation>与 --layers 连用：B 使用的 ONNX Runtime。</translation>
    </message>
    <message>
        <source>Fits the graph to a slide of 16:9, in the direction that suits it.</source>
        <translation>以合适的方向把图放入 16:9 的幻灯片。</translation>
    </message>
    <message>
        <source>Write the optimized graph, and open it</source>
        <translation>写出并打开优化后的图</translation>
    </message>
    <message>
        <source>The optimized graph was not written</source>
        <translation>未能写出优化后的图</translation>
    </message>
    <message>
        <source>Wrote %1. It may run only on a processor like this one.</source>
        <translation>已写入 %1。它可能只能在同类处理器上运行。</translation>
    </message>
    <message>
        <source>&amp;Benchmark</source>
        <translation>基准测试(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Error by layer…</source>
        <translation>逐层误差(&amp;E)…</translation>
    </message>
    <message>
        <source>Open the &amp;optimized graph…</source>
        <translation>打开优化后的图(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Quantize…</source>
        <translation>量化(&amp;Q)…</translation>
    </message>
    <message>
        <source>Add &amp;preprocessing…</source>
        <translation>添加预处理(&amp;P)…</translation>
    </message>
    <message>
        <source>Add the &amp;top classes…</source>
        <translation>添加最佳类别(&amp;T)…</translation>
    </message>
    <message>
        <source>Export the view as a slide</source>
        <translation>将视图导出为幻灯片</translation>
    </message>
    <message>
        <source>Se&amp;lect all of this operator</source>
        <translation>选择此算子的全部节点(&amp;L)</translation>
    </message>
    <message>
        <source>Repeat in e&amp;very identical block</source>
        <translation>在每个相同的块中重复(&amp;V)</translation>
    </message>
    <message>
        <source>Remove the la&amp;yer</source>
        <translation>移除该层(&amp;Y)</translation>
    </message>
    <message>
        <source>Replace this pattern every&amp;where…</source>
        <translation>在各处替换此模式(&amp;W)…</translation>
    </message>
    <message>
        <source>&amp;Train</source>
        <translation>训练(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Deploy</source>
        <translation>部署(&amp;D)</translation>
    </message>
    <message>
        <source>Export the view as a slide…</source>
        <translation>将视图导出为幻灯片…</translation>
    </message>
    <message>
        <source>Add an e&amp;xplanation…</source>
        <translation>添加解释(&amp;X)…</translation>
    </message>
    <message>
        <source>Select &amp;all matches</source>
        <translation>选择全部匹配项(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Backpropagation</source>
        <translation>反向传播(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Where did this number come from?</source>
        <translation>这个数从何而来？(&amp;W)</translation>
    </message>
    <message>
        <source>What if it were off?</source>
        <translation>如果关闭它会怎样？</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) that round and restore values</source>
        <translation>
            <numerusform>%n 个用于舍入和还原数值的节点</numerusform>
        </translation>
    </message>
    <message>
        <source>Quantization</source>
        <translation>量化</translation>
    </message>
    <message>
        <source>Value: %1</source>
        <translation>值：%1</translation>
    </message>
    <message>
        <source>Gradient: %1</source>
        <translation>梯度：%1</translation>
    </message>
    <message>
        <source>Its receptive field is the whole picture.</source>
        <translation>它的感受野是整张图片。</translation>
    </message>
    <message>
        <source>Its receptive field is %1 × %2 pixels.</source>
        <translation>它的感受野是 %1 × %2 像素。</translation>
    </message>
    <message>
        <source>the text “%1”</source>
        <translation>文本“%1”</translation>
    </message>
    <message>
        <source>No input can change it.</source>
        <translation>任何输入都无法改变它。</translation>
    </message>
    <message>
        <source>Its receptive field: %1.</source>
        <translation>它的感受野：%1。</translation>
    </message>
    <message>
        <source>%1 of %2 changed, some from or to NaN or infinity.</source>
        <translation>%2 个中有 %1 个改变，其中一些改变前或改变后是 NaN 或无穷大。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; goes from %2 to %3.</source>
        <translation>“%1”从 %2 变为 %3。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; changes by %2 % of its size.</source>
        <translation>“%1”的变化为其大小的 %2 %。</translation>
    </message>
    <message>
        <source>Each part&apos;s share of the score. The shares add up to %1, and the score differs by %2 from that of an all-zero input.</source>
        <translation>各部分对分数的贡献。贡献之和为 %1，分数与全零输入的分数相差 %2。</translation>
    </message>
    <message>
        <source>set to 0</source>
        <translation>置为 0</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has %2 channels or heads, so there is no number %3.</source>
        <translation>“%1”有 %2 个通道或头，因此没有第 %3 号。</translation>
    </message>
    <message>
        <source>There is no overlay &apos;%1&apos;. %2</source>
        <translation>没有叠加层“%1”。%2</translation>
    </message>
    <message>
        <source>A lesson&apos;s step cannot read a file.</source>
        <translation>课程的步骤不能读取文件。</translation>
    </message>
    <message>
        <source>%1 is no action.</source>
        <translation>%1 不是一个动作。</translation>
    </message>
    <message>
        <source>There are no points &apos;%1&apos;. %2</source>
        <translation>没有名为“%1”的点集。%2</translation>
    </message>
    <message>
        <source>That is not yet what the step asks for.</source>
        <translation>这还不是这一步所要求的。</translation>
    </message>
    <message>
        <source>That is the value. Click the node that gives it.</source>
        <translation>那是值。请单击给出它的节点。</translation>
    </message>
    <message>
        <source>That is the node. Click the edge that leaves it.</source>
        <translation>那是节点。请单击从它引出的边。</translation>
    </message>
    <message>
        <source>Input %1 of %2 should be &apos;%3&apos;.</source>
        <translation>%2 的输入 %1 应为“%3”。</translation>
    </message>
    <message>
        <source>%1 of %2 should be %3.</source>
        <translation>%2 的 %1 应为 %3。</translation>
    </message>
    <message>
        <source>There is no %1 node yet.</source>
        <translation>还没有 %1 节点。</translation>
    </message>
    <message>
        <source>The model has no value &apos;%1&apos; yet.</source>
        <translation>模型还没有值“%1”。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2, and should be %3.</source>
        <translation>“%1”是 %2，应为 %3。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has %2, where the step expects %3.</source>
        <translation>“%1”是 %2，而这一步期望 %3。</translation>
    </message>
    <message>
        <source>The model has an error, which the Run panel names.</source>
        <translation>模型有错误，运行面板中已指出。</translation>
    </message>
    <message>
        <source>This is &apos;%1&apos;. Press Main graph above it to go back.</source>
        <translation>这是“%1”。按上方的“主图”即可返回。</translation>
    </message>
    <message>
        <source>You have pinned &apos;%1&apos;, and not &apos;%2&apos;.</source>
        <translation>您固定的是“%1”，而不是“%2”。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no %2 penalty yet.</source>
        <translation>“%1”还没有 %2 惩罚项。</translation>
    </message>
    <message>
        <source>The %1 coefficient is %2, and should be %3.</source>
        <translation>%1 系数是 %2，应为 %3。</translation>
    </message>
    <message>
        <source>The opset is %1, and should be %2.</source>
        <translation>opset 是 %1，应为 %2。</translation>
    </message>
    <message>
        <source>That is another overlay.</source>
        <translation>那是另一个叠加层。</translation>
    </message>
    <message>
        <source>This is sample %1, and the step asks for %2.</source>
        <translation>这是样本 %1，而这一步要求样本 %2。</translation>
    </message>
    <message>
        <source>This explains &apos;%1&apos;. The step asks for another class.</source>
        <translation>这解释的是“%1”。这一步要求另一个类别。</translation>
    </message>
    <message>
        <source>This is a number of &apos;%1&apos;, and the step asks for &apos;%2&apos;.</source>
        <translation>这是“%1”中的数，而这一步要求“%2”。</translation>
    </message>
    <message>
        <source>You have switched off &apos;%1&apos;, and not &apos;%2&apos;.</source>
        <translation>您关闭的是“%1”，而不是“%2”。</translation>
    </message>
    <message>
        <source>Now choose number %1 beside it, under What if.</source>
        <translation>现在请在“假如”下方、它的旁边选择第 %1 号。</translation>
    </message>
    <message>
        <source>The picture is still painted over. Close What if first.</source>
        <translation>图片上仍有涂抹。请先关闭“假如”。</translation>
    </message>
    <message>
        <source>The model still sees &apos;%1&apos;.</source>
        <translation>模型仍能看到“%1”。</translation>
    </message>
    <message>
        <source>You have selected %1. Look for what is lit.</source>
        <translation>您选中了 %1。请找到高亮的部分。</translation>
    </message>
    <message>
        <source>You have selected &apos;%1&apos;. Look for what is lit.</source>
        <translation>您选中了“%1”。请找到高亮的部分。</translation>
    </message>
    <message>
        <source>Look for what is lit.</source>
        <translation>请找到高亮的部分。</translation>
    </message>
    <message>
        <source>The number of runs must be from 1 to %1.</source>
        <translation>运行次数必须在 1 到 %1 之间。</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>精确</translation>
    </message>
    <message>
        <source>%1 dB</source>
        <translation>%1 dB</translation>
    </message>
    <message numerus="yes">
        <source>Compared %n value(s).</source>
        <translation>
            <numerusform>比较了 %n 个值。</numerusform>
        </translation>
    </message>
    <message>
        <source>No layer differs by more than rounding.</source>
        <translation>没有哪一层的差异超出舍入误差。</translation>
    </message>
    <message>
        <source>The largest own error is that of %1, with %2.</source>
        <translation>自身误差最大的是 %1，为 %2。</translation>
    </message>
    <message>
        <source>The two models share no values, so their layers cannot be compared.</source>
        <translation>两个模型没有共同的值，因此无法比较各层。</translation>
    </message>
    <message>
        <source>It took %1 of the %2 samples.</source>
        <translation>使用了 %2 个样本中的 %1 个。</translation>
    </message>
    <message>
        <source>%1 products add up to %2.</source>
        <translation>%1 个乘积之和为 %2。</translation>
    </message>
    <message>
        <source>Product</source>
        <translation>乘积</translation>
    </message>
    <message>
        <source>With the bias: %1</source>
        <translation>加上偏置：%1</translation>
    </message>
    <message>
        <source>%1 elements add up to %2.</source>
        <translation>%1 个元素之和为 %2。</translation>
    </message>
    <message>
        <source>The largest of %1 elements is %2.</source>
        <translation>%1 个元素中最大的是 %2。</translation>
    </message>
    <message>
        <source>%1 of %2 elements is %3.</source>
        <translation>%2 个元素的 %1 为 %3。</translation>
    </message>
    <message>
        <source>All %1 terms add up to %2.</source>
        <translation>全部 %1 项之和为 %2。</translation>
    </message>
    <message>
        <source>The mean is %1, and the standard deviation %2.</source>
        <translation>均值为 %1，标准差为 %2。</translation>
    </message>
    <message>
        <source>The root of the mean square is %1.</source>
        <translation>均方根为 %1。</translation>
    </message>
    <message>
        <source>The nearest %1 is %2.</source>
        <translation>最接近的 %1 是 %2。</translation>
    </message>
    <message>
        <source>It is looked up at position %1.</source>
        <translation>它是在位置 %1 查到的。</translation>
    </message>
    <message>
        <source>It is padding.</source>
        <translation>它是填充值。</translation>
    </message>
    <message>
        <source>It is copied, with no arithmetic.</source>
        <translation>它是直接复制的，没有运算。</translation>
    </message>
    <message>
        <source>It is computed in a subgraph. Open that, and click its output.</source>
        <translation>它是在子图中计算的。请打开子图并单击其输出。</translation>
    </message>
    <message>
        <source>It is a size of &apos;%1&apos;.</source>
        <translation>它是“%1”的一个尺寸。</translation>
    </message>
    <message>
        <source>Graft cannot follow one number through %1. These are the largest of its inputs.</source>
        <translation>Graft 无法穿过 %1 追踪单个数。以下是其输入中最大的几个。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no numbers in this run.</source>
        <translation>“%1”在本次运行中没有数值。</translation>
    </message>
    <message>
        <source>It is stored in the model.</source>
        <translation>它存储在模型中。</translation>
    </message>
    <message>
        <source>It is an input.</source>
        <translation>它是输入。</translation>
    </message>
    <message>
        <source>It comes from &apos;%1&apos;, which is no tensor or is too large.</source>
        <translation>它来自“%1”，而后者不是张量或者太大。</translation>
    </message>
    <message>
        <source>Its inputs are too large to follow.</source>
        <translation>它的输入太大，无法追踪。</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>斜率</translation>
    </message>
    <message numerus="yes">
        <source>%n element(s) change it. A slope says by how much, for a small change.</source>
        <translation>
            <numerusform>有 %n 个元素会改变它。斜率表示微小变化带来的改变量。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, and %2 more</source>
        <translation>%1，以及另外 %2 处</translation>
    </message>
    <message>
        <source>No input has the shape of a picture. Name one with &apos;input&apos;.</source>
        <translation>没有输入具有图片的形状。请用“input”指定一个。</translation>
    </message>
    <message>
        <source>The model has no input &apos;%1&apos;.</source>
        <translation>模型没有输入“%1”。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has %2 numbers, which does not fit the channels of %3.</source>
        <translation>“%1”有 %2 个数，与 %3 的通道不符。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2, and only a float input can be prepared.</source>
        <translation>“%1”是 %2，只有浮点输入才能预处理。</translation>
    </message>
    <message>
        <source>The scale and the standard deviation must not be 0.</source>
        <translation>缩放系数和标准差不能为 0。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; now takes %2.</source>
        <translation>“%1”现在接受 %2。</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>布局</translation>
    </message>
    <message>
        <source>Add preprocessing</source>
        <translation>添加预处理</translation>
    </message>
    <message>
        <source>Lets the model compute (pixel × scale − mean) / std itself, from pictures as they are decoded.</source>
        <translation>让模型自己从解码后的图片计算 (像素 × 缩放 − 均值) / 标准差。</translation>
    </message>
    <message>
        <source>By default the one that takes pictures.</source>
        <translation>默认为接受图片的那个。</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>For integers, it is 1/255 by default.</source>
        <translation>对于整数，默认为 1/255。</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>One number, or one for each channel.</source>
        <translation>一个数，或每个通道一个。</translation>
    </message>
    <message>
        <source>Standard deviation</source>
        <translation>标准差</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2, and has no float score for each class.</source>
        <translation>“%1”是 %2，没有每个类别的浮点分数。</translation>
    </message>
    <message>
        <source>k must be from 1 to %1, the number of classes of &apos;%2&apos;.</source>
        <translation>k 必须在 1 到 %1（“%2”的类别数）之间。</translation>
    </message>
    <message>
        <source>A Sigmoid turns the scores into probabilities.</source>
        <translation>Sigmoid 把分数变为概率。</translation>
    </message>
    <message>
        <source>A Softmax turns the scores into probabilities.</source>
        <translation>Softmax 把分数变为概率。</translation>
    </message>
    <message>
        <source>Add the top %1 of %2</source>
        <translation>添加 %2 的前 %1 名</translation>
    </message>
    <message>
        <source>Add the top classes</source>
        <translation>添加最佳类别</translation>
    </message>
    <message>
        <source>Adds the outputs top_scores and top_indices, with the best classes first.</source>
        <translation>添加输出 top_scores 和 top_indices，最佳类别在前。</translation>
    </message>
    <message>
        <source>The scores, with the classes on the last axis. By default the first such output.</source>
        <translation>分数，类别位于最后一个轴。默认为第一个这样的输出。</translation>
    </message>
    <message>
        <source>As probabilities</source>
        <translation>作为概率</translation>
    </message>
    <message>
        <source>Adds a Softmax or a Sigmoid, unless the model has one.</source>
        <translation>如果模型没有，则添加 Softmax 或 Sigmoid。</translation>
    </message>
    <message>
        <source>There are %1 values for the shape %2.</source>
        <translation>形状 %2 却有 %1 个值。</translation>
    </message>
    <message>
        <source>Give the weight a shape, or a list of values.</source>
        <translation>请为权重给出形状或值的列表。</translation>
    </message>
    <message>
        <source>Only a step in the main graph, and without a file, can be repeated.</source>
        <translation>只有主图中不使用文件的步骤才能重复。</translation>
    </message>
    <message>
        <source>The step edits nothing in a block that the model has several of.</source>
        <translation>该步骤没有编辑模型中重复出现的块。</translation>
    </message>
    <message>
        <source>%1, in %2 blocks</source>
        <translation>%1，共 %2 个块</translation>
    </message>
    <message numerus="yes">
        <source>Edited %n block(s).</source>
        <translation>
            <numerusform>编辑了 %n 个块。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n block(s) have no such node, and were left out.</source>
        <translation>
            <numerusform>有 %n 个块没有这样的节点，已略过。</numerusform>
        </translation>
    </message>
    <message>
        <source>Repeat in every identical block</source>
        <translation>在每个相同的块中重复</translation>
    </message>
    <message>
        <source>Applies a step that edits one block to all blocks like it.</source>
        <translation>把编辑一个块的步骤应用到所有同类的块。</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>A step as in a recipe, which names nodes or values of one block.</source>
        <translation>与配方中相同的步骤，指明一个块中的节点或值。</translation>
    </message>
    <message>
        <source>A layer can be removed if it gives as many values as it takes, in the same shapes. These nodes give %1, and take %2 of such a shape.</source>
        <translation>只有给出的值与接收的值数量和形状都相同的层才能移除。这些节点给出 %1 个，接收 %2 个这种形状的值。</translation>
    </message>
    <message>
        <source>Remove a layer</source>
        <translation>移除一层</translation>
    </message>
    <message>
        <source>Removed %1, and renumbered the later caches. A configuration file that counts the layers needs the same change.</source>
        <translation>已移除 %1，并为后面的缓存重新编号。记录层数的配置文件也需要相应修改。</translation>
    </message>
    <message>
        <source>Takes a layer out of a stack, along with its weights and its cache.</source>
        <translation>从层堆中取出一层，连同其权重和缓存。</translation>
    </message>
    <message>
        <source>A pattern has up to %1 nodes without subgraphs, and gives one value. These give %2.</source>
        <translation>模式最多有 %1 个不含子图的节点，并给出一个值。这些节点给出 %2 个。</translation>
    </message>
    <message>
        <source>The pattern reads %1, which is more than %2 takes. Choose among them with &apos;inputs&apos;.</source>
        <translation>该模式读取 %1，多于 %2 所能接受的。请用“inputs”从中选择。</translation>
    </message>
    <message>
        <source>The pattern does not read &apos;%1&apos;. It reads %2.</source>
        <translation>该模式不读取“%1”。它读取 %2。</translation>
    </message>
    <message numerus="yes">
        <source>Replaced it in %n place(s).</source>
        <translation>
            <numerusform>替换了 %n 处。</numerusform>
        </translation>
    </message>
    <message>
        <source>Replace a pattern by %1</source>
        <translation>用 %1 替换模式</translation>
    </message>
    <message>
        <source>Replace a pattern</source>
        <translation>替换模式</translation>
    </message>
    <message>
        <source>Replaces the chosen nodes by one node, and does the same wherever nodes are connected alike.</source>
        <translation>用一个节点替换所选节点，并在连接方式相同的各处照此办理。</translation>
    </message>
    <message>
        <source>The pattern&apos;s inputs that the new node reads; all of them by default.</source>
        <translation>新节点要读取的模式输入；默认为全部。</translation>
    </message>
    <message>
        <source>The model does not run on the data: %1</source>
        <translation>模型无法在该数据上运行：%1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds NaN or infinity on the data. Exclude the layers around it.</source>
        <translation>“%1”在该数据上含有 NaN 或无穷大。请排除它周围的层。</translation>
    </message>
    <message>
        <source>It is in a subgraph or a function. Use keep-branch or inline-functions first.</source>
        <translation>它位于子图或函数中。请先使用 keep-branch 或 inline-functions。</translation>
    </message>
    <message>
        <source>Graft has no integer form of this operator, so it stays as it is.</source>
        <translation>Graft 没有此算子的整数形式，因此它保持不变。</translation>
    </message>
    <message>
        <source>A convolution gains only from the static mode.</source>
        <translation>卷积只有在静态模式下才有收益。</translation>
    </message>
    <message>
        <source>Its second input is no stored float32 matrix or kernel.</source>
        <translation>它的第二个输入不是存储的 float32 矩阵或卷积核。</translation>
    </message>
    <message>
        <source>It transposes or scales its data.</source>
        <translation>它会转置或缩放其数据。</translation>
    </message>
    <message>
        <source>It cannot be fused into the layer before it.</source>
        <translation>它无法融合进前一层。</translation>
    </message>
    <message>
        <source>The model has no layer that could be quantized. %1</source>
        <translation>模型没有可以量化的层。%1</translation>
    </message>
    <message numerus="yes">
        <source>Calibrated on %n sample(s).</source>
        <translation>
            <numerusform>已用 %n 个样本校准。</numerusform>
        </translation>
    </message>
    <message>
        <source>Quantize to int8, static</source>
        <translation>量化为 int8，静态</translation>
    </message>
    <message>
        <source>Quantize to int8, dynamic</source>
        <translation>量化为 int8，动态</translation>
    </message>
    <message>
        <source>Left in float, since their own SQNR is below %1: %2.</source>
        <translation>因自身 SQNR 低于 %1 而保持浮点：%2。</translation>
    </message>
    <message>
        <source>The model is quantized already.</source>
        <translation>模型已经量化过了。</translation>
    </message>
    <message>
        <source>Calibrating needs at least one sample.</source>
        <translation>校准至少需要一个样本。</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Static needs data. By default, transformers get dynamic, and other models static.</source>
        <translation>静态需要数据。默认情况下，Transformer 用动态，其他模型用静态。</translation>
    </message>
    <message>
        <source>What an earlier run of this step has measured.</source>
        <translation>此步骤先前一次运行的测量结果。</translation>
    </message>
    <message>
        <source>Quantize</source>
        <translation>量化</translation>
    </message>
    <message>
        <source>Makes the layers compute in 8-bit integers, and leaves the sensitive ones in float.</source>
        <translation>让各层用 8 位整数计算，敏感的层保持浮点。</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>排除</translation>
    </message>
    <message>
        <source>Nodes that stay in float.</source>
        <translation>保持浮点的节点。</translation>
    </message>
    <message>
        <source>Least SQNR</source>
        <translation>最低 SQNR</translation>
    </message>
    <message>
        <source>A layer whose own SQNR is below so many dB stays in float. 0 quantizes all.</source>
        <translation>自身 SQNR 低于此 dB 数的层保持浮点。0 表示全部量化。</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>样本数</translation>
    </message>
    <message>
        <source>The most samples to calibrate on.</source>
        <translation>用于校准的样本数上限。</translation>
    </message>
    <message>
        <source>The weight of &apos;%1&apos; holds NaN or infinity.</source>
        <translation>“%1”的权重含有 NaN 或无穷大。</translation>
    </message>
    <message>
        <source>The calibration has no range for &apos;%1&apos;.</source>
        <translation>校准结果中没有“%1”的范围。</translation>
    </message>
    <message numerus="yes">
        <source>Moved Transposes through %n run(s) of element-wise nodes.</source>
        <translation>
            <numerusform>已将 Transpose 移过 %n 段逐元素节点。</numerusform>
        </translation>
    </message>
    <message>
        <source>Move Transposes</source>
        <translation>移动 Transpose</translation>
    </message>
    <message>
        <source>Moves Transposes through element-wise nodes, where they then cancel.</source>
        <translation>在能相互抵消时，把 Transpose 移过逐元素节点。</translation>
    </message>
    <message>
        <source>The pattern &apos;%1&apos; matches no node.</source>
        <translation>模式“%1”没有匹配任何节点。</translation>
    </message>
    <message>
        <source>The pattern &apos;%1&apos; matches no value that this option can take.</source>
        <translation>模式“%1”没有匹配此选项可用的任何值。</translation>
    </message>
    <message>
        <source>The option &apos;%1&apos; takes one name, and %2 stands for %3.</source>
        <translation>选项“%1”只接受一个名称，而 %2 代表 %3 个。</translation>
    </message>
    <message>
        <source>A network has at most %1 hidden layers, and each layer 1 to %2 neurons.</source>
        <translation>网络最多有 %1 个隐藏层，每层 1 到 %2 个神经元。</translation>
    </message>
    <message>
        <source>New network: %1</source>
        <translation>新网络：%1</translation>
    </message>
    <message>
        <source>Activation</source>
        <translation>激活函数</translation>
    </message>
    <message>
        <source>The operator after each hidden layer.</source>
        <translation>每个隐藏层之后的算子。</translation>
    </message>
    <message>
        <source>New network</source>
        <translation>新网络</translation>
    </message>
    <message>
        <source>Replaces the model by an untrained classifier of dense layers, with a cross-entropy loss.</source>
        <translation>用带交叉熵损失的、未经训练的全连接分类器替换模型。</translation>
    </message>
    <message>
        <source>The neurons of each hidden layer.</source>
        <translation>每个隐藏层的神经元数。</translation>
    </message>
    <message>
        <source>The number of columns.</source>
        <translation>列数。</translation>
    </message>
    <message>
        <source>The number of classes.</source>
        <translation>类别数。</translation>
    </message>
    <message>
        <source>The coefficient of a penalty on each matrix.</source>
        <translation>对每个矩阵的惩罚项系数。</translation>
    </message>
    <message>
        <source>Another seed gives other weights.</source>
        <translation>不同的种子给出不同的权重。</translation>
    </message>
    <message>
        <source>No gradient passes the %1 node &apos;%2&apos;. %3</source>
        <translation>梯度无法通过 %1 节点“%2”。%3</translation>
    </message>
    <message>
        <source>The model has no float output.</source>
        <translation>模型没有浮点输出。</translation>
    </message>
    <message>
        <source>The playground needs a model with one input of two columns.</source>
        <translation>试验场需要只有一个两列输入的模型。</translation>
    </message>
    <message numerus="yes">
        <source>Mean of %n held-out row(s)</source>
        <translation>
            <numerusform>%n 行留出数据的均值</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mean of %n training row(s)</source>
        <translation>
            <numerusform>%n 行训练数据的均值</numerusform>
        </translation>
    </message>
    <message>
        <source>The name %1 must end in .svg, .png or .pdf.</source>
        <translation>名称 %1 必须以 .svg、.png 或 .pdf 结尾。</translation>
    </message>
    <message>
        <source>Its text is small for a slide. Fold the graph, let it flow horizontally, or show a part of it.</source>
        <translation>文字对幻灯片来说偏小。请折叠图、改为横向，或只显示一部分。</translation>
    </message>
    <message>
        <source>%1, stays float</source>
        <translation>%1，保持浮点</translation>
    </message>
    <message>
        <source>stays float</source>
        <translation>保持浮点</translation>
    </message>
    <message>
        <source>Own error, as SQNR</source>
        <translation>自身误差 (SQNR)</translation>
    </message>
    <message>
        <source>That is about as fast as before.</source>
        <translation>与之前差不多快。</translation>
    </message>
    <message>
        <source>That is %1 times as fast as before.</source>
        <translation>速度是之前的 %1 倍。</translation>
    </message>
    <message>
        <source>That is %1 times as long as before.</source>
        <translation>耗时是之前的 %1 倍。</translation>
    </message>
    <message>
        <source>several values</source>
        <translation>多个值</translation>
    </message>
    <message>
        <source>The models cannot run on the same inputs. &apos;%1&apos; of the first gets %2, and &apos;%3&apos; of the second takes %4.</source>
        <translation>两个模型无法使用相同的输入。第一个的“%1”得到 %2，而第二个的“%3”接受 %4。</translation>
    </message>
    <message>
        <source>The largest own error is that of %1. Its part &apos;%2&apos; has only %3, which the much larger numbers beside it hide in the total.</source>
        <translation>自身误差最大的是 %1。其中的“%2”只有 %3，但旁边大得多的数在总体上掩盖了这一点。</translation>
    </message>
    <message>
        <source>Values by name, such as {&quot;axis&quot;: 1}.</source>
        <translation>按名称给出的值，例如 {&quot;axis&quot;: 1}。</translation>
    </message>
    <message>
        <source>The order of the new input&apos;s axes.</source>
        <translation>新输入各轴的顺序。</translation>
    </message>
    <message>
        <source>The type of the new input&apos;s elements.</source>
        <translation>新输入的元素类型。</translation>
    </message>
    <message>
        <source>The number of classes to give; 5 by default.</source>
        <translation>给出的类别数；默认为 5。</translation>
    </message>
    <message>
        <source>List of values</source>
        <translation>值列表</translation>
    </message>
    <message>
        <source>Such as 1, -1, 4. It takes the place of the filling, and sets the length.</source>
        <translation>例如 1, -1, 4。它代替填充，并决定长度。</translation>
    </message>
    <message>
        <source>The model&apos;s opset has no operator &apos;%1&apos;. Convert the model to opset %2, or use the domain com.microsoft.</source>
        <translation>模型的 opset 没有算子“%1”。请把模型转换到 opset %2，或使用域 com.microsoft。</translation>
    </message>
    <message>
        <source>The model&apos;s opset has no operator &apos;%1&apos;. Convert the model to opset %2.</source>
        <translation>模型的 opset 没有算子“%1”。请把模型转换到 opset %2。</translation>
    </message>
    <message numerus="yes">
        <source>The weights of %n layer(s) become int8, and the model goes from %1 to %2.</source>
        <translation>
            <numerusform>%n 层的权重变为 int8，模型从 %1 变为 %2。</numerusform>
        </translation>
    </message>
    <message>
        <source>Calibrating needs real data, and %1 would be generated noise. Choose samples like those that the model will get in use.</source>
        <translation>校准需要真实数据，而 %1 将是生成的噪声。请选择与模型实际使用时相似的样本。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>graft::TrainForm</name>
    <message>
        <source>From random weights</source>
        <translation>从随机权重开始</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>常量</translation>
    </message>
    <message>
        <source>Inverse scaling</source>
        <translation>逆缩放</translation>
    </message>
    <message>
        <source>Optimal</source>
        <translation>最优</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>余弦</translation>
    </message>
    <message>
        <source> % of the rows</source>
        <translation> % 的行</translation>
    </message>
    <message>
        <source>Optimizer</source>
        <translation>优化器</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>学习率</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>调度</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>批大小</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1：</translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; is not a number.</source>
        <translation>%1：&apos;%2&apos; 不是数字。</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>where training starts</comment>
        <translation>初始值</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>更多设置</translation>
    </message>
    <message>
        <source>Validation data</source>
        <translation>验证数据</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>翻转</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>裁剪</translation>
    </message>
    <message>
        <source>Warm-up</source>
        <translation>预热</translation>
    </message>
    <message>
        <source>Weight decay</source>
        <translation>权重衰减</translation>
    </message>
    <message>
        <source>Clip the norm at</source>
        <translation>范数上限</translation>
    </message>
    <message>
        <source>Validate on</source>
        <translation>验证于</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>A short trial chooses it, unless you set the learning rate. Then it is SGD.</source>
        <translation>由简短试验选择；若设置了学习率，则为 SGD。</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>线性</translation>
    </message>
    <message>
        <source>Halve on a plateau</source>
        <translation>停滞时减半</translation>
    </message>
    <message>
        <source>The best epoch</source>
        <translation>最佳一轮</translation>
    </message>
    <message>
        <source>The last epoch</source>
        <translation>最后一轮</translation>
    </message>
    <message>
        <source>Found by a short trial</source>
        <translation>由简短试验确定</translation>
    </message>
    <message>
        <source>0, or 0.01 for AdamW</source>
        <translation>0，AdamW 为 0.01</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>无限制</translation>
    </message>
    <message>
        <source>A share of the rows</source>
        <translation>部分行</translation>
    </message>
    <message>
        <source> steps</source>
        <translation> 步</translation>
    </message>
    <message>
        <source>Automatic stops when the loss no longer falls.</source>
        <translation>自动模式在损失不再下降时停止。</translation>
    </message>
</context>
<context>
    <name>graft::TrainPanel</name>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步进</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Keep the weights</source>
        <translation>保留权重</translation>
    </message>
    <message>
        <source>Training curves</source>
        <translation>训练曲线</translation>
    </message>
    <message>
        <source>Data…</source>
        <translation>数据…</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>学习率</translation>
    </message>
    <message>
        <source>ONNX models (*.onnx)</source>
        <translation>ONNX 模型 (*.onnx)</translation>
    </message>
    <message>
        <source>Reading the data, and building the gradients…</source>
        <translation>正在读取数据并构建梯度…</translation>
    </message>
    <message>
        <source>Validation: %1.</source>
        <translation>验证：%1。</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Weights…</source>
        <translation>权重…</translation>
    </message>
    <message>
        <source>The model has these weights now.</source>
        <translation>模型现在使用这些权重。</translation>
    </message>
    <message>
        <source>Keep the last weights anyway</source>
        <translation>仍然保留最后的权重</translation>
    </message>
    <message>
        <source>Press Data… to choose the training data.</source>
        <translation>请按“数据…”选择训练数据。</translation>
    </message>
    <message>
        <source>Epoch %1, step %2: %3, on average while training.</source>
        <translation>第 %1 轮，第 %2 步：%3（训练期间的平均值）。</translation>
    </message>
    <message>
        <source>%1 % near 0</source>
        <translation>%1 % 接近 0</translation>
    </message>
    <message>
        <source>Export the model…</source>
        <translation>导出模型…</translation>
    </message>
    <message>
        <source>Show the mistakes</source>
        <translation>显示错误</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Save a checkpoint…</source>
        <translation>保存检查点…</translation>
    </message>
    <message>
        <source>Resume from a checkpoint…</source>
        <translation>从检查点恢复…</translation>
    </message>
    <message>
        <source>Resume from a checkpoint</source>
        <translation>从检查点恢复</translation>
    </message>
    <message>
        <source>Export one training step as a model…</source>
        <translation>将一个训练步导出为模型…</translation>
    </message>
    <message>
        <source>Writes the model without its loss, and with its class names and preprocessing inside</source>
        <translation>写出不含损失、内含类别名称和预处理的模型</translation>
    </message>
    <message>
        <source>Ended in epoch %1, at step %2.</source>
        <translation>在第 %1 轮第 %2 步结束。</translation>
    </message>
    <message>
        <source>At least %1 left. Memory: %2.</source>
        <translation>至少还需 %1。内存：%2。</translation>
    </message>
    <message>
        <source>About %1 left. Memory: %2.</source>
        <translation>大约还需 %1。内存：%2。</translation>
    </message>
</context>
<context>
    <name>graft::TrainableDialog</name>
    <message>
        <source>Trainable tensors</source>
        <translation>训练内容</translation>
    </message>
    <message>
        <source>Select all shown</source>
        <translation>勾选所有显示项</translation>
    </message>
    <message>
        <source>Deselect all shown</source>
        <translation>取消勾选所有显示项</translation>
    </message>
    <message>
        <source>Graft trains the weights, and leaves constants, masks and tables as they are. Your choices are saved with the model.</source>
        <translation>Graft 训练权重，常量、掩码和表保持不变。您的选择随模型一起保存。</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>张量</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Graft 的判断</translation>
    </message>
    <message>
        <source>Filter by name or block, with wildcards</source>
        <translation>按名称或块筛选，可用通配符</translation>
    </message>
</context>
<context>
    <name>graft::TrainingRun</name>
    <message>
        <source>Weights were edited during the training, so the model was reset to the version that was trained. Undo restores your edits.</source>
        <translation>权重在训练期间被编辑，因此模型恢复为训练所用的状态。撤销可找回这些编辑。</translation>
    </message>
</context>
<context>
    <name>graft::ValueDetails</name>
    <message>
        <source>Pin this value to watch it across edits</source>
        <translation>固定它，以便在编辑过程中观察</translation>
    </message>
    <message>
        <source>Show all elements</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Where did this number come from?</source>
        <translation>这个数从何而来？</translation>
    </message>
</context>
<context>
    <name>graft::ValueWindow</name>
    <message>
        <source>Item</source>
        <translation>项</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>The keys, in order: %1</source>
        <translation>键（按顺序）：%1</translation>
    </message>
    <message>
        <source>NumPy archive (*.npz)</source>
        <translation>NumPy 归档 (*.npz)</translation>
    </message>
    <message>
        <source>NumPy array (*.npy)</source>
        <translation>NumPy 数组 (*.npy)</translation>
    </message>
    <message>
        <source>ONNX value (*.pb)</source>
        <translation>ONNX 值 (*.pb)</translation>
    </message>
    <message>
        <source>Table (*.csv)</source>
        <translation>表格 (*.csv)</translation>
    </message>
    <message>
        <source>Export the value</source>
        <translation>导出值</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>已写入 %1。</translation>
    </message>
    <message>
        <source>The values were not exported</source>
        <translation>未导出这些值</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>注意力</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>What if it were off?</source>
        <translation>如果关闭它会怎样？</translation>
    </message>
    <message>
        <source>Where did this number come from?</source>
        <translation>这个数从何而来？</translation>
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
        <translation>查看 ONNX 模型，为它嫁接损失或重写，看看它算出什么。</translation>
    </message>
    <message>
        <source>or drop a file on this window</source>
        <translation>或将文件拖放到此窗口</translation>
    </message>
    <message>
        <source>Open a model…</source>
        <translation>打开模型…</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>New model</source>
        <translation>新建模型</translation>
    </message>
    <message>
        <source>New to Graft? Start with the tutorial</source>
        <translation>初次使用 Graft？从教程开始</translation>
    </message>
    <message>
        <source>Read the manual</source>
        <translation>阅读手册</translation>
    </message>
    <message>
        <source>Playground</source>
        <translation>试验场</translation>
    </message>
    <message>
        <source>Watch a small network learn to part two colors.</source>
        <translation>看一个小网络学会区分两种颜色。</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>已完成</translation>
    </message>
</context>
<context>
    <name>graft::WhatIfView</name>
    <message>
        <source>Brush</source>
        <translation>画笔</translation>
    </message>
    <message>
        <source>Gray</source>
        <translation>灰色</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黑色</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白色</translation>
    </message>
    <message>
        <source>Painted over</source>
        <translation>已涂抹</translation>
    </message>
    <message>
        <source>Back to the model as it is</source>
        <translation>回到模型原样</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>假如</translation>
    </message>
    <message>
        <source>What is switched off</source>
        <translation>被关闭的部分</translation>
    </message>
    <message>
        <source>All of it</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Switch it on again</source>
        <translation>重新开启</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>头</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>通道</translation>
    </message>
</context>
<context>
    <name>graft::WhatIfWatch</name>
    <message>
        <source>Run the model first.</source>
        <translation>请先运行模型。</translation>
    </message>
</context>
<context>
    <name>graft::WireDragger</name>
    <message>
        <source>That would make a cycle: &apos;%1&apos; depends on this node.</source>
        <translation>这会形成环：&apos;%1&apos; 依赖于此节点。</translation>
    </message>
    <message>
        <source>Make it an output</source>
        <translation>设为输出</translation>
    </message>
</context>
<context>
    <name>lessons</name>
    <message>
        <source>Nodes, values, initializers and opsets</source>
        <translation>节点、值、初始化器和算子集</translation>
    </message>
    <message>
        <source>What an ONNX graph is made of.</source>
        <translation>ONNX 图由什么组成。</translation>
    </message>
    <message>
        <source>An ONNX model is a graph that says what to compute. Each card is a **node**: one use of an operator. This graph computes y = Relu(x·W + b).</source>
        <translation>ONNX 模型是一张说明要计算什么的图。每张卡片是一个**节点**：对算子的一次使用。这张图计算 y = Relu(x·W + b)。</translation>
    </message>
    <message>
        <source>Click the MatMul node.</source>
        <translation>单击 MatMul 节点。</translation>
    </message>
    <message>
        <source>The Inspector lists what the node reads and gives. The Documentation tab beside it has the operator&apos;s definition.</source>
        <translation>“检查器”列出了节点读取和给出的内容。旁边的“文档”标签页中有算子的定义。</translation>
    </message>
    <message>
        <source>Nodes are joined by names alone: one node gives a **value** a name, and others read that name. An edge is such a value, labeled with its shape.</source>
        <translation>节点之间只靠名称相连：一个节点为**值**命名，其他节点读取该名称。一条边就是这样一个值，上面标有它的形状。</translation>
    </message>
    <message>
        <source>Click the edge from MatMul to Add.</source>
        <translation>单击从 MatMul 到 Add 的边。</translation>
    </message>
    <message>
        <source>An **input** comes from the caller at each run. An **initializer** is a value stored in the file, such as a trained weight. It is drawn as a row of the node that reads it.</source>
        <translation>**输入**由调用方在每次运行时提供。**初始化器**是存储在文件中的值，例如训练好的权重。它显示为读取它的节点中的一行。</translation>
    </message>
    <message>
        <source>Double-click the row of b, and change its first number to 10. Then close its window.</source>
        <translation>双击 b 所在的行，把第一个数改为 10。然后关闭它的窗口。</translation>
    </message>
    <message>
        <source>A runtime computes each node once the values that it reads are there. You can watch that, node by node.</source>
        <translation>一个节点要读取的值就绪后，运行时就会计算它。你可以逐个节点观察这一过程。</translation>
    </message>
    <message>
        <source>Press F8 until you reach Relu.</source>
        <translation>连按 F8，直到到达 Relu。</translation>
    </message>
    <message>
        <source>Operators change over time. A model imports an **opset**: a version number that fixes what each operator means. This model uses opset 21 of the standard domain, ai.onnx.</source>
        <translation>算子会随时间演变。模型会导入一个**算子集**：一个确定各算子含义的版本号。此模型使用标准域 ai.onnx 的算子集 21。</translation>
    </message>
    <message>
        <source>It is still valid, because these three operators mean the same in both. Where one has changed, the nodes need converting as well.</source>
        <translation>模型仍然有效，因为这三个算子在两个版本中含义相同。如果某个算子有变化，节点也需要转换。</translation>
    </message>
    <message>
        <source>Build a ConvTranspose</source>
        <translation>搭建 ConvTranspose</translation>
    </message>
    <message>
        <source>Build a node from scratch, and fix a bias of the wrong type.</source>
        <translation>从零搭建一个节点，并修复类型错误的偏置。</translation>
    </message>
    <message>
        <source>This graph has an input, two weights and no node yet. ConvTranspose enlarges an image: each pixel stamps a copy of the kernel, scaled by its value, onto the result.</source>
        <translation>这张图有一个输入和两个权重，还没有节点。ConvTranspose 会放大图片：每个像素都像盖章一样，把乘以自身数值的卷积核印到结果上。</translation>
    </message>
    <message>
        <source>Click X. Then double-click ConvTranspose in the Palette.</source>
        <translation>单击 X。然后在“算子面板”中双击 ConvTranspose。</translation>
    </message>
    <message>
        <source>The new node reads X. It is marked, because it needs its kernels too.</source>
        <translation>新节点读取 X。它带有标记，因为它还需要卷积核。</translation>
    </message>
    <message>
        <source>W has the shape 1×2×3×3: one input channel, two output channels, and kernels of 3×3 ones.</source>
        <translation>W 的形状是 1×2×3×3：一个输入通道、两个输出通道，以及 3×3 的全 1 卷积核。</translation>
    </message>
    <message>
        <source>A run gives out only what the graph names as an output, and there is none yet.</source>
        <translation>运行只会给出图中指定为输出的值，而现在还没有输出。</translation>
    </message>
    <message>
        <source>Any value can be made an output.</source>
        <translation>任何值都可以设为输出。</translation>
    </message>
    <message>
        <source>Right-click the ConvTranspose node, and choose **Make it an output**.</source>
        <translation>右键单击 ConvTranspose 节点，选择**设为输出**。</translation>
    </message>
    <message>
        <source>The third input is optional: a bias, with one number for each output channel.</source>
        <translation>第三个输入是可选的：偏置，每个输出通道一个数。</translation>
    </message>
    <message>
        <source>Drag from the dot under B onto the node&apos;s input B.</source>
        <translation>从 B 下方的圆点拖到节点的输入 B 上。</translation>
    </message>
    <message>
        <source>Now the model is not valid. Read the problem in the Run panel.</source>
        <translation>现在模型无效了。请在“运行”面板中查看问题。</translation>
    </message>
    <message>
        <source>B is int64, as happens when NumPy is given [0, 100] without a type. ONNX never converts by itself: X, W and B must all have the same type.</source>
        <translation>B 是 int64：把 [0, 100] 交给 NumPy 而不指定类型时就会这样。ONNX 从不自动转换类型：X、W 和 B 的类型必须相同。</translation>
    </message>
    <message>
        <source>Press **Cast mistyped initializers** in the Run panel.</source>
        <translation>在“运行”面板中按**转换类型不符的初始化器**。</translation>
    </message>
    <message>
        <source>The **strides** attribute sets how far apart the stamps land.</source>
        <translation>**strides** 属性决定各印记的间距。</translation>
    </message>
    <message>
        <source>Click the node, and set strides to 2, 2 in the Inspector.</source>
        <translation>单击节点，在“检查器”中把 strides 设为 2, 2。</translation>
    </message>
    <message>
        <source>(3 − 1) × 2 + 3 = 7, and the output&apos;s declared shape has followed.</source>
        <translation>(3 − 1) × 2 + 3 = 7，输出声明的形状也随之更新了。</translation>
    </message>
    <message>
        <source>A loss, sample weights and penalties</source>
        <translation>损失、样本权重和惩罚项</translation>
    </message>
    <message>
        <source>Make a model say how wrong it is.</source>
        <translation>让模型说出自己错了多少。</translation>
    </message>
    <message>
        <source>Click the output Y, press **Add loss…**, and accept the squared error.</source>
        <translation>单击输出 Y，按**添加损失…**，接受默认的平方误差。</translation>
    </message>
    <message>
        <source>So far every sample counts the same. To weigh them, the loss has to be built differently.</source>
        <translation>目前每个样本同等重要。要给它们加权，就得换一种方式构建损失。</translation>
    </message>
    <message>
        <source>Undo the loss with Ctrl+Z.</source>
        <translation>按 Ctrl+Z 撤销损失。</translation>
    </message>
    <message>
        <source>The model is exactly as it was.</source>
        <translation>模型完全恢复了原样。</translation>
    </message>
    <message>
        <source>**Sample weights** are another input, with a factor for each sample. Here they are 1, 2 and 3.</source>
        <translation>**样本权重**是另一个输入，为每个样本提供一个系数。这里是 1、2 和 3。</translation>
    </message>
    <message>
        <source>A **penalty** adds the size of the weights to the loss, so that training prefers small ones. **L2** adds β Σ w², and pulls hardest on large weights.</source>
        <translation>**惩罚项**把权重的大小加入损失，使训练倾向于较小的权重。**L2** 加上 β Σ w²，对大权重的拉力最强。</translation>
    </message>
    <message>
        <source>Click the row of W, press **Add penalty…**, and accept the L2 coefficient.</source>
        <translation>单击 W 所在的行，按**添加惩罚项…**，接受默认的 L2 系数。</translation>
    </message>
    <message>
        <source>**L1** adds α Σ |w|. It pulls as hard on a small weight as on a large one, so it drives some to exactly zero.</source>
        <translation>**L1** 加上 α Σ |w|。它对小权重和大权重的拉力一样大，因此会把一些权重恰好拉到零。</translation>
    </message>
    <message>
        <source>Add another penalty on W, with an L1 coefficient of 0.5.</source>
        <translation>再为 W 添加一个惩罚项，L1 系数为 0.5。</translation>
    </message>
    <message>
        <source>Reductions and noop_with_empty_axes</source>
        <translation>归约与 noop_with_empty_axes</translation>
    </message>
    <message>
        <source>Axes, keepdims, and a flag that does less than it says.</source>
        <translation>轴、keepdims，以及一个名不副实的标志。</translation>
    </message>
    <message>
        <source>Click the output sums.</source>
        <translation>单击输出 sums。</translation>
    </message>
    <message>
        <source>The attribute **keepdims** is 1 unless it is set. That lets the result broadcast against x, as in x − mean.</source>
        <translation>属性 **keepdims** 未设置时为 1。这样结果就能与 x 广播，如 x − mean。</translation>
    </message>
    <message>
        <source>Click ReduceSum, and set keepdims to 0 in the Inspector.</source>
        <translation>单击 ReduceSum，在“检查器”中把 keepdims 设为 0。</translation>
    </message>
    <message>
        <source>The axis is gone: 2×1 became 2.</source>
        <translation>该轴消失了：2×1 变成了 2。</translation>
    </message>
    <message>
        <source>In newer opsets the axes are an input and not an attribute, so a graph can compute them.</source>
        <translation>在较新的算子集中，axes 是输入而不是属性，因此可以由图计算得出。</translation>
    </message>
    <message>
        <source>Double-click the row of axes, and change the 1 to 0. Then close its window.</source>
        <translation>双击 axes 所在的行，把 1 改为 0。然后关闭它的窗口。</translation>
    </message>
    <message>
        <source>Click ReduceSumSquare, and set noop_with_empty_axes to 1.</source>
        <translation>单击 ReduceSumSquare，把 noop_with_empty_axes 设为 1。</translation>
    </message>
    <message>
        <source>It gives x², and not x. Only the reducing is skipped; the operator&apos;s other steps still happen.</source>
        <translation>它给出的是 x²，而不是 x。被跳过的只是归约；算子的其他步骤照常执行。</translation>
    </message>
    <message>
        <source>So such a node is no Identity, and a tool that removes it changes the model.</source>
        <translation>所以这样的节点不是 Identity，移除它的工具会改变模型。</translation>
    </message>
    <message>
        <source>That is |x|. Likewise ReduceL2 gives |x|, ReduceLogSum log x, and ReduceLogSumExp x.</source>
        <translation>结果是 |x|。同理，ReduceL2 给出 |x|，ReduceLogSum 给出 log x，ReduceLogSumExp 给出 x。</translation>
    </message>
    <message>
        <source>NCHW, NHWC and editing weights</source>
        <translation>NCHW、NHWC 与编辑权重</translation>
    </message>
    <message>
        <source>Where an image keeps its channels.</source>
        <translation>图片的通道放在哪里。</translation>
    </message>
    <message>
        <source>ONNX&apos;s Conv takes images as **NCHW**: batch, channels, height, width. This one mixes red, green and blue into grey. Its input counts from 0 to 11.</source>
        <translation>ONNX 的 Conv 按 **NCHW** 接收图片：批、通道、高、宽。这个 Conv 把红、绿、蓝混合成灰度。它的输入是从 0 到 11 的数。</translation>
    </message>
    <message>
        <source>Click the input image.</source>
        <translation>单击输入 image。</translation>
    </message>
    <message>
        <source>In NCHW each color is a plane of its own: 0 to 3 are red, 4 to 7 green, and 8 to 11 blue.</source>
        <translation>在 NCHW 中，每种颜色各占一个平面：0 到 3 是红，4 到 7 是绿，8 到 11 是蓝。</translation>
    </message>
    <message>
        <source>The weight has a factor for each color. With 1, 0, 0 the model shows what it takes for red.</source>
        <translation>权重为每种颜色提供一个系数。取 1, 0, 0 时，模型就会显示它把哪些数当作红色。</translation>
    </message>
    <message>
        <source>Click the row of mix, choose **Weights ▸ Fill…**, and fill it with zeros.</source>
        <translation>单击 mix 所在的行，选择**权重 ▸ 填充…**，用零填充。</translation>
    </message>
    <message>
        <source>Now all of grey is 0.</source>
        <translation>现在 grey 全为 0。</translation>
    </message>
    <message>
        <source>A weight of Conv has the axes: output channel, input channel, height, width.</source>
        <translation>Conv 权重的各轴依次是：输出通道、输入通道、高、宽。</translation>
    </message>
    <message>
        <source>Double-click the row of mix, and set its first number to 1. Then close its window.</source>
        <translation>双击 mix 所在的行，把第一个数设为 1。然后关闭它的窗口。</translation>
    </message>
    <message>
        <source>Cameras, OpenCV and TensorFlow keep a pixel&apos;s colors together: **NHWC**. Such data would run without any error, and give nonsense. A Reshape cannot fix that, since the elements have to move.</source>
        <translation>相机、OpenCV 和 TensorFlow 把一个像素的各颜色放在一起，即 **NHWC**。这样的数据运行时不会报错，结果却毫无意义。Reshape 解决不了这个问题，因为元素必须移动位置。</translation>
    </message>
    <message>
        <source>Click image, choose **Graph ▸ Transpose the input or output…**, and accept 0, 2, 3, 1.</source>
        <translation>单击 image，选择**图 ▸ 转置输入或输出…**，接受默认的 0, 2, 3, 1。</translation>
    </message>
    <message>
        <source>A Transpose now turns the caller&apos;s NHWC into the NCHW that Conv needs. The caller will want the result in the same layout.</source>
        <translation>现在有一个 Transpose 把调用方的 NHWC 转为 Conv 所需的 NCHW。调用方会希望结果也采用同样的布局。</translation>
    </message>
    <message>
        <source>Transpose the output grey in the same way.</source>
        <translation>用同样的方法转置输出 grey。</translation>
    </message>
    <message>
        <source>Converters put such Transposes around every Conv, and then try to cancel those that meet.</source>
        <translation>转换工具会在每个 Conv 前后加上这样的 Transpose，再设法抵消相邻的那些。</translation>
    </message>
    <message>
        <source>Magnitude and phase, and back</source>
        <translation>幅度、相位与信号还原</translation>
    </message>
    <message>
        <source>A Fourier transform without complex numbers.</source>
        <translation>不用复数的傅里叶变换。</translation>
    </message>
    <message>
        <source>A spectrum is complex, and runtimes have no complex numbers. They need none: the real part is the signal times a matrix of cosines, and the imaginary part the signal times one of sines. The signal is [0, 1, 3, 2].</source>
        <translation>频谱是复数，而运行时没有复数。其实也不需要：实部是信号乘以余弦矩阵，虚部是信号乘以正弦矩阵。这里的信号是 [0, 1, 3, 2]。</translation>
    </message>
    <message>
        <source>Each pair (re, im) is a point. Its distance from zero is the **magnitude**, and its angle the **phase**. The model turns both back into the signal, or should.</source>
        <translation>每对 (re, im) 是一个点。它到原点的距离是**幅度**，它的角度是**相位**。模型会把两者还原成信号，至少本该如此。</translation>
    </message>
    <message>
        <source>Click the output restored, and pin it with Ctrl+P.</source>
        <translation>单击输出 restored，按 Ctrl+P 固定它。</translation>
    </message>
    <message>
        <source>A pinned value stays in view across edits. This one is all NaN.</source>
        <translation>固定的值在编辑过程中始终可见。这个值全是 NaN。</translation>
    </message>
    <message>
        <source>One NaN spoils everything that is computed from it, so the place to look is the first.</source>
        <translation>一个 NaN 会污染由它算出的所有结果，所以要找的是第一个。</translation>
    </message>
    <message>
        <source>Press **NaN** in the Run panel.</source>
        <translation>在“运行”面板中按 **NaN**。</translation>
    </message>
    <message>
        <source>The third frequency is silent, and im / re is 0 / 0. Atan(im / re) has a second fault: it gives (−3, 1) the angle of (3, −1).</source>
        <translation>第三个频率的分量为零，im / re 成了 0 / 0。Atan(im / re) 还有第二个缺陷：它给 (−3, 1) 算出的是 (3, −1) 的角度。</translation>
    </message>
    <message>
        <source>ONNX has no Atan2, so this model has a function for it. It never divides by zero, and it turns the angle by π where re is negative.</source>
        <translation>ONNX 没有 Atan2，所以此模型为它准备了一个函数。它从不除以零，并在 re 为负时把角度旋转 π。</translation>
    </message>
    <message>
        <source>Drag from the dot under Atan2 onto the input of the Identity node.</source>
        <translation>从 Atan2 下方的圆点拖到 Identity 节点的输入上。</translation>
    </message>
    <message>
        <source>Hypot, Atan2 and Inverse are **functions**: small graphs that are stored in the model, and used like operators.</source>
        <translation>Hypot、Atan2 和 Inverse 是**函数**：存储在模型中、可像算子一样使用的小图。</translation>
    </message>
    <message>
        <source>Double-click Atan2 to look inside.</source>
        <translation>双击 Atan2 查看内部。</translation>
    </message>
    <message>
        <source>Its edges show their values when clicked, as those outside do.</source>
        <translation>和外面一样，单击其中的边也会显示它们的值。</translation>
    </message>
    <message>
        <source>If and Loop</source>
        <translation>If 与 Loop</translation>
    </message>
    <message>
        <source>Graphs inside nodes.</source>
        <translation>节点里的图。</translation>
    </message>
    <message>
        <source>A graph has no cycles and no jumps. To repeat something, a **Loop** node holds a graph of its own, its **body**, and runs that again and again.</source>
        <translation>图没有环，也没有跳转。为了重复执行，**Loop** 节点自带一张图，即它的**循环体**，并反复运行它。</translation>
    </message>
    <message>
        <source>Click the row **body** of the Loop node.</source>
        <translation>单击 Loop 节点的 **body** 行。</translation>
    </message>
    <message>
        <source>The body gets the number of the turn, a condition and the values carried over. It gives the condition and those values back.</source>
        <translation>循环体接收迭代序号、一个条件和上次迭代传下来的值，再返回条件和这些值。</translation>
    </message>
    <message>
        <source>x = [0.5, 1] comes in as so_far. Whatever a turn gives out as doubled is the next turn&apos;s so_far.</source>
        <translation>x = [0.5, 1] 作为 so_far 传入。每次迭代作为 doubled 给出的值，就是下一次的 so_far。</translation>
    </message>
    <message>
        <source>Click the output doubled.</source>
        <translation>单击输出 doubled。</translation>
    </message>
    <message>
        <source>An **If** node holds two graphs, and runs one of them. Branches have no inputs: they read values from outside by name, which the dashed edges show.</source>
        <translation>**If** 节点含有两张图，只运行其中一张。分支没有输入：它们按名称读取外部的值，图中以虚线边表示。</translation>
    </message>
    <message>
        <source>Go back with **Main graph** above the canvas, and click the row **then_branch** of the If node.</source>
        <translation>用画布上方的**主图**返回，然后单击 If 节点的 **then_branch** 行。</translation>
    </message>
    <message>
        <source>This branch scales the vector down if its largest element is over 10.</source>
        <translation>如果向量的最大元素超过 10，此分支就将它缩小。</translation>
    </message>
    <message>
        <source>Click the output shrunk.</source>
        <translation>单击输出 shrunk。</translation>
    </message>
    <message>
        <source>It has no value: the branch that is not taken is never computed. Where, unlike If, computes both sides.</source>
        <translation>它没有值：未被选中的分支根本不会计算。Where 与 If 不同，两边都会计算。</translation>
    </message>
    <message>
        <source>A Loop ends after so many turns, or when its condition turns false.</source>
        <translation>Loop 在达到指定次数或条件变为假时结束。</translation>
    </message>
    <message>
        <source>Go back to the main graph, double-click the row of times, and make it 4.</source>
        <translation>回到主图，双击 times 所在的行，把它改为 4。</translation>
    </message>
    <message>
        <source>Backpropagation</source>
        <translation>反向传播</translation>
    </message>
    <message>
        <source>Double-click the row of w, and make it 0.8. Then close its window.</source>
        <translation>双击 w 所在的行，把它改为 0.8。然后关闭它的窗口。</translation>
    </message>
    <message>
        <source>Ridge against Lasso</source>
        <translation>岭回归与 Lasso 对比</translation>
    </message>
    <message>
        <source>L2 shrinks all weights, and L1 drops the weak ones.</source>
        <translation>L2 收缩所有权重，L1 剔除弱权重。</translation>
    </message>
    <message>
        <source>Four samples have three features. The labels are 3 times the first, plus 0.4 and 0.2 times the others: one strong cause and two weak ones.</source>
        <translation>四个样本各有三个特征。标签是第一个特征的 3 倍，加上另外两个的 0.4 倍和 0.2 倍：一个强因素，两个弱因素。</translation>
    </message>
    <message>
        <source>Press **Add loss…**, and accept the squared error.</source>
        <translation>按**添加损失…**，接受默认的平方误差。</translation>
    </message>
    <message>
        <source>**Ridge** adds β Σ w². Its pull fades as a weight nears 0.</source>
        <translation>**岭回归**加上 β Σ w²。权重越接近 0，它的拉力越弱。</translation>
    </message>
    <message>
        <source>Click the row of W, and add a penalty with an L2 coefficient of 4.</source>
        <translation>单击 W 所在的行，添加 L2 系数为 4 的惩罚项。</translation>
    </message>
    <message>
        <source>The loss now has two terms, which pull against each other.</source>
        <translation>损失现在有两项，彼此拉扯。</translation>
    </message>
    <message>
        <source>**Lasso** adds α Σ |w|. Its pull stays the same all the way to 0.</source>
        <translation>**Lasso** 加上 α Σ |w|。它的拉力一直到 0 都保持不变。</translation>
    </message>
    <message>
        <source>Undo twice. Then add a penalty on W with an L1 coefficient of 4, and an L2 coefficient of 0.</source>
        <translation>撤销两次。然后为 W 添加惩罚项，L1 系数为 4，L2 系数为 0。</translation>
    </message>
    <message>
        <source>Watch the histogram of W this time.</source>
        <translation>这次请观察 W 的直方图。</translation>
    </message>
    <message>
        <source>The Train panel takes its data from the Run panel, and its result becomes a step of the history.</source>
        <translation>训练面板使用运行面板的数据，其结果成为历史中的一步。</translation>
    </message>
    <message>
        <source>Press **Start**.</source>
        <translation>请按 **开始**。</translation>
    </message>
    <message>
        <source>A graph is nodes, joined by the names of values. Inputs come from the caller, initializers from the file, and the opset fixes what each operator means.</source>
        <translation>图由节点组成，节点通过值的名称相连。输入来自调用方，初始化器来自文件，opset 决定每个算子的含义。</translation>
    </message>
    <message>
        <source>An edge is the line between two cards.</source>
        <translation>边就是两张卡片之间的连线。</translation>
    </message>
    <message>
        <source>The Run panel shows it: for x = {{x}}, it is {{product}}. Rest the pointer on the edge to read where its shape comes from.</source>
        <translation>运行面板显示了它：当 x = {{x}} 时，它是 {{product}}。把指针停在边上，可以看到其形状的来历。</translation>
    </message>
    <message>
        <source>The model ran again at once, and y went from {{before:y}} to {{y}}. Ctrl+Z undoes any edit.</source>
        <translation>模型立即重新运行，y 从 {{before:y}} 变为 {{y}}。Ctrl+Z 可撤销任何编辑。</translation>
    </message>
    <message>
        <source>Relu turned {{shifted}} into {{y}}. Shift+F8 steps back.</source>
        <translation>Relu 把 {{shifted}} 变成了 {{y}}。Shift+F8 可后退。</translation>
    </message>
    <message>
        <source>Click the empty canvas, so that the Inspector shows the model. Double-click the number beside ai.onnx there, and make it 22.</source>
        <translation>单击画布空白处，让检查器显示模型。双击其中 ai.onnx 旁的数字，改为 22。</translation>
    </message>
    <message>
        <source>What a convolution does</source>
        <translation>卷积做了什么</translation>
    </message>
    <message>
        <source>A small kernel slides over a picture.</source>
        <translation>一个小卷积核在图片上滑动。</translation>
    </message>
    <message>
        <source>A convolution looks for one small pattern everywhere in the picture. Pooling shrinks the grid, so later layers see larger patterns.</source>
        <translation>卷积在整张图片中寻找一个小图案。池化缩小网格，使后面的层看到更大的图案。</translation>
    </message>
    <message>
        <source>A picture is a grid of numbers: here 0 for black and 1 for white. This one shows a white square. Each node turns it into another grid.</source>
        <translation>图片是数字组成的网格：这里 0 是黑，1 是白。这张图片是一个白色方块。每个节点把它变成另一个网格。</translation>
    </message>
    <message>
        <source>In the Run panel, change **No overlay** to **Outputs**.</source>
        <translation>在运行面板中，把 **不叠加** 改为 **输出**。</translation>
    </message>
    <message>
        <source>Each card now shows what it gives. Conv has marked the left side of the square red, for positive, and the right side blue.</source>
        <translation>现在每张卡片都显示它的输出。Conv 把方块的左边标成红色（表示正），右边标成蓝色。</translation>
    </message>
    <message>
        <source>**Conv** lays a small **kernel** on a patch of the picture, multiplies the numbers that meet, and adds them up. It does so at every position, with the same kernel.</source>
        <translation>**Conv** 把一个小 **卷积核** 放在图片的一块上，将重合的数相乘再相加。它在每个位置都用同一个卷积核这样做。</translation>
    </message>
    <message>
        <source>Right-click Conv, and choose **Where did this number come from?**</source>
        <translation>右击 Conv，选择 **这个数从何而来？**</translation>
    </message>
    <message>
        <source>The Origin panel shows patch × kernel: {{origin:terms}} products add up to {{origin:number}}. This kernel answers where the right is brighter than the left. Click other pixels in the left picture there.</source>
        <translation>来源面板显示图块 × 卷积核：{{origin:terms}} 个乘积之和为 {{origin:number}}。这个卷积核在右边比左边亮的地方有响应。请在那里的左图中单击其他像素。</translation>
    </message>
    <message>
        <source>**Relu** drops the negative answers, and **MaxPool** keeps the largest of each 2×2. So each later number sees more of the picture. That part is its **receptive field**.</source>
        <translation>**Relu** 丢弃负的响应，**MaxPool** 保留每个 2×2 中的最大值。因此越往后的数看到的图片范围越大。这个范围就是它的 **感受野**。</translation>
    </message>
    <message>
        <source>Click MaxPool.</source>
        <translation>单击 MaxPool。</translation>
    </message>
    <message>
        <source>If the Origin panel is not in front, right-click MaxPool and choose **Where did this number come from?**</source>
        <translation>如果来源面板不在前面，请右击 MaxPool 并选择 **这个数从何而来？**</translation>
    </message>
    <message>
        <source>{{origin:field}} It is framed in the right picture. In a deep network it grows until it covers everything.</source>
        <translation>{{origin:field}} 它在右图中被框出。在深层网络中，它会不断扩大直到覆盖全图。</translation>
    </message>
    <message>
        <source>The kernel must fit inside the picture, so the result has the shape {{shape:edges}}. **Padding** adds a border of zeros first.</source>
        <translation>卷积核必须落在图片内，所以结果的形状是 {{shape:edges}}。**填充** 会先加上一圈零。</translation>
    </message>
    <message>
        <source>Click Conv. In the Inspector, double-click beside **pads**, and type 1, 1, 1, 1.</source>
        <translation>单击 Conv。在检查器中双击 **pads** 旁边，输入 1, 1, 1, 1。</translation>
    </message>
    <message>
        <source>The result is now as large as the picture. A real network has hundreds of kernels, and training finds their numbers.</source>
        <translation>现在结果与图片一样大。真实的网络有数百个卷积核，其中的数由训练得出。</translation>
    </message>
    <message>
        <source>A loss turns errors into one number. Sample weights say which errors matter more, and penalties say which weights are preferred.</source>
        <translation>损失把误差变成一个数。样本权重说明哪些误差更重要，惩罚项说明更偏好什么样的权重。</translation>
    </message>
    <message>
        <source>For three samples this model predicts {{Y}}. The right answers, the **labels**, are −1, −2 and −3. A **loss** turns the errors into one number, which training makes small.</source>
        <translation>对三个样本，这个模型预测 {{Y}}。正确答案即 **标签** 是 −1、−2 和 −3。**损失** 把误差变成一个数，训练会让它变小。</translation>
    </message>
    <message>
        <source>The squares of the three errors add up to {{loss}}. The loss is made of ordinary nodes, and the labels are one more input.</source>
        <translation>三个误差的平方和为 {{loss}}。损失由普通节点构成，标签只是多出的一个输入。</translation>
    </message>
    <message>
        <source>Press **Add loss…** again. On its last tab, turn on the sample weights.</source>
        <translation>再按一次 **添加损失…**。在最后一个选项卡中开启样本权重。</translation>
    </message>
    <message>
        <source>If you have added it without them, undo that and add it again.</source>
        <translation>如果添加时没有开启，请撤销后重新添加。</translation>
    </message>
    <message>
        <source>The loss is now {{loss}}. With the weights {{weight}}, an error on the last sample costs the most.</source>
        <translation>现在损失是 {{loss}}。权重为 {{weight}}，所以最后一个样本上的误差代价最大。</translation>
    </message>
    <message>
        <source>The loss rose from {{before:loss}} to {{loss}}: by β = {{l2:W}} times the squares of W = {{W}}.</source>
        <translation>损失从 {{before:loss}} 升到 {{loss}}：增量是 β = {{l2:W}} 乘以 W = {{W}} 的平方和。</translation>
    </message>
    <message>
        <source>The loss rose from {{before:loss}} to {{loss}}, with α = {{l1:W}}. A linear model with L2 is called ridge, with L1 lasso, and with both elastic net.</source>
        <translation>α = {{l1:W}}，损失从 {{before:loss}} 升到 {{loss}}。带 L2 的线性模型叫岭回归，带 L1 的叫套索，两者都带的叫弹性网络。</translation>
    </message>
    <message>
        <source>Values flow down, and gradients flow up.</source>
        <translation>值向下流动，梯度向上流动。</translation>
    </message>
    <message>
        <source>Values flow down the graph, and gradients flow up. Each node multiplies the gradient by its own slope. Training then moves each weight against its gradient.</source>
        <translation>值沿图向下流动，梯度向上流动。每个节点把梯度乘以自己的斜率。然后训练让每个权重逆着梯度移动。</translation>
    </message>
    <message>
        <source>This model computes y = x·w and loss = (y − label)². With x = {{x}}, w = {{w}} and label = {{label}}, the loss is {{loss}}. A value&apos;s **gradient** says how fast the loss grows with it.</source>
        <translation>这个模型计算 y = x·w 和 loss = (y − label)²。当 x = {{x}}、w = {{w}}、label = {{label}} 时，损失是 {{loss}}。一个值的 **梯度** 表示损失随它增长得多快。</translation>
    </message>
    <message>
        <source>In the Run panel, change **No overlay** to **Backpropagation**.</source>
        <translation>在运行面板中，把 **不叠加** 改为 **反向传播**。</translation>
    </message>
    <message>
        <source>Each edge shows its value going down ↓ and its gradient going up ↑. The gradients start at the bottom with 1, since the loss grows as fast as itself.</source>
        <translation>每条边都显示向下的值 ↓ 和向上的梯度 ↑。梯度从底部的 1 开始，因为损失与它自己增长得一样快。</translation>
    </message>
    <message>
        <source>Each node takes the gradient that arrives from below, multiplies it by its own slope, and hands it up. That is the **chain rule**, and each card shows it.</source>
        <translation>每个节点接收从下面传来的梯度，乘以自己的斜率，再向上传递。这就是 **链式法则**，每张卡片都显示了它。</translation>
    </message>
    <message>
        <source>Click the Pow node, which squares the error.</source>
        <translation>单击对误差求平方的 Pow 节点。</translation>
    </message>
    <message>
        <source>The slope of a square is twice its input, and the error is {{error}}. So Pow hands up {{gradient:error}}. Sub has the slope 1 for y, and passes that on.</source>
        <translation>平方的斜率是其输入的两倍，而误差是 {{error}}。所以 Pow 向上传递 {{gradient:error}}。Sub 对 y 的斜率是 1，便原样传递。</translation>
    </message>
    <message>
        <source>A product has two inputs, and so two slopes. The slope for one factor is the other factor.</source>
        <translation>乘积有两个输入，因此有两个斜率。对一个因数的斜率就是另一个因数。</translation>
    </message>
    <message>
        <source>Click the Mul node.</source>
        <translation>单击 Mul 节点。</translation>
    </message>
    <message>
        <source>The gradient {{gradient:y}} arrives, and x is {{x}}. So the gradient of w is {{gradient:w}}.</source>
        <translation>传来的梯度是 {{gradient:y}}，x 是 {{x}}。所以 w 的梯度是 {{gradient:w}}。</translation>
    </message>
    <message>
        <source>Training takes a small step against the gradient. With a learning rate of 0.05, the new w is 2 − 0.05 × 24 = 0.8.</source>
        <translation>训练逆着梯度迈出一小步。学习率为 0.05 时，新的 w 是 2 − 0.05 × 24 = 0.8。</translation>
    </message>
    <message>
        <source>The loss fell from {{before:loss}} to {{loss}}, and the gradient of w to {{gradient:w}}. Training repeats this step.</source>
        <translation>损失从 {{before:loss}} 降到 {{loss}}，w 的梯度降到 {{gradient:w}}。训练就是重复这一步。</translation>
    </message>
    <message>
        <source>The backward pass is only arithmetic, so it can be a part of the model too.</source>
        <translation>反向传播只是算术，所以也可以成为模型的一部分。</translation>
    </message>
    <message>
        <source>Choose **Train ▸ Add gradients…**, and accept.</source>
        <translation>选择 **训练 ▸ 添加梯度…** 并确认。</translation>
    </message>
    <message>
        <source>The violet nodes compute the new output w_grad = {{w_grad}}. Any runtime can run them.</source>
        <translation>紫色节点计算新的输出 w_grad = {{w_grad}}。任何运行时都能运行它们。</translation>
    </message>
    <message>
        <source>A classifier, overfitting and validation</source>
        <translation>分类器、过拟合与验证</translation>
    </message>
    <message>
        <source>Learning the rule, or learning by heart.</source>
        <translation>是学会规律，还是死记硬背。</translation>
    </message>
    <message>
        <source>A large network can learn its training data by heart. Only held-out data shows that. A penalty, more data or an earlier stop helps. **Learn ▸ Playground** lets you try more.</source>
        <translation>大网络可以把训练数据背下来。只有留出的数据才能揭示这一点。惩罚项、更多数据或提前停止都有帮助。可以在 **学习 ▸ 试验场** 中继续尝试。</translation>
    </message>
    <message>
        <source>A **classifier** tells blue points from orange ones. It trains on the solid points. The hollow ones are held out for **validation**: they show how it does on new points.</source>
        <translation>**分类器** 区分蓝点和橙点。它在实心点上训练。空心点留作 **验证**：它们显示模型在新点上的表现。</translation>
    </message>
    <message>
        <source>In the Playground, press **Train**, and wait until it stops.</source>
        <translation>在试验场中按 **训练**，等它停下。</translation>
    </message>
    <message>
        <source>One layer can only draw a straight line. It is right on {{training:accuracy}} of the training points, and on {{validation:accuracy}} of the hollow ones.</source>
        <translation>一层只能画一条直线。它在训练点上的正确率是 {{training:accuracy}}，在空心点上是 {{validation:accuracy}}。</translation>
    </message>
    <message>
        <source>A **hidden layer** draws a line with each of its neurons. The next layer combines those into curves.</source>
        <translation>**隐藏层** 的每个神经元画一条线。下一层把它们组合成曲线。</translation>
    </message>
    <message>
        <source>Press **+** beside Layers twice.</source>
        <translation>按两次“层”旁边的 **+**。</translation>
    </message>
    <message>
        <source>The cards show what each neuron answers, all over the plane. The weights are new and random.</source>
        <translation>卡片显示每个神经元在整个平面上的响应。权重是新的随机值。</translation>
    </message>
    <message>
        <source>This network has more weights than there are training points.</source>
        <translation>这个网络的权重比训练点还多。</translation>
    </message>
    <message>
        <source>Press **Train**, and watch the two curves.</source>
        <translation>按 **训练**，观察两条曲线。</translation>
    </message>
    <message>
        <source>It is right on {{training:accuracy}} of the training points, but only on {{validation:accuracy}} of the hollow ones. It has bent its boundary around the noise. That is **overfitting**.</source>
        <translation>它在训练点上的正确率是 {{training:accuracy}}，但在空心点上只有 {{validation:accuracy}}。它让边界绕着噪声弯曲。这就是 **过拟合**。</translation>
    </message>
    <message>
        <source>Sharp bends need large weights. A **penalty** on their size makes the bends costly.</source>
        <translation>急弯需要大的权重。对权重大小施加 **惩罚项**，弯曲就有了代价。</translation>
    </message>
    <message>
        <source>Set Penalty to **L2**, and leave its coefficient at 0.01.</source>
        <translation>把“惩罚项”设为 **L2**，系数保持 0.01。</translation>
    </message>
    <message>
        <source>The loss now has a term for each matrix.</source>
        <translation>现在损失中每个矩阵都有一项。</translation>
    </message>
    <message>
        <source>The points and the layers are the same as before.</source>
        <translation>点和层都与之前相同。</translation>
    </message>
    <message>
        <source>Press **Train**.</source>
        <translation>按 **训练**。</translation>
    </message>
    <message>
        <source>The boundary is smoother. It is right on {{training:accuracy}} of the training points, and on {{validation:accuracy}} of the hollow ones. Only the second number counts.</source>
        <translation>边界更平滑了。训练点上的正确率是 {{training:accuracy}}，空心点上是 {{validation:accuracy}}。只有第二个数才算数。</translation>
    </message>
    <message>
        <source>L2 shrinks every weight by the same share. L1 takes the same amount from each, so the weak ones become 0.</source>
        <translation>L2 按相同比例缩小每个权重。L1 从每个权重中减去相同的量，所以弱的会变成 0。</translation>
    </message>
    <message>
        <source>The loss is 0, apart from rounding, since W = {{W}} is right already.</source>
        <translation>除舍入误差外损失为 0，因为 W = {{W}} 已经是正确的。</translation>
    </message>
    <message>
        <source>Undo the penalty with Ctrl+Z, and add it again.</source>
        <translation>按 Ctrl+Z 撤销惩罚项，然后重新添加。</translation>
    </message>
    <message>
        <source>W went from {{before:W}} to {{W}}. All have shrunk by about the same share, and none is 0.</source>
        <translation>W 从 {{before:W}} 变为 {{W}}。它们都按大致相同的比例缩小，没有一个是 0。</translation>
    </message>
    <message>
        <source>The loss should have no L2 term.</source>
        <translation>损失中不应有 L2 项。</translation>
    </message>
    <message>
        <source>The earlier run will stay in the plot, as a gray curve.</source>
        <translation>上一次训练会以灰色曲线留在图中。</translation>
    </message>
    <message>
        <source>W went from {{before:W}} to {{W}}. The strong cause has lost little, and the weak ones are all but gone.</source>
        <translation>W 从 {{before:W}} 变为 {{W}}。强的因素损失很少，弱的几乎消失了。</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>注意力</translation>
    </message>
    <message>
        <source>How a word looks at other words.</source>
        <translation>一个词如何关注其他词。</translation>
    </message>
    <message>
        <source>Queries are matched with keys, Softmax makes weights of the matches, and the weights mix the values. A transformer does this with many heads in each of its layers.</source>
        <translation>查询与键匹配，Softmax 把匹配度变成权重，权重再混合各个值。Transformer 在每一层中用多个头这样做。</translation>
    </message>
    <message>
        <source>The text is “the cat slept until it”. To know what “it” means, that word must look at the others. **Attention** gives each word a **query**, which says what it seeks, and a **key**, which says what it offers.</source>
        <translation>文本是“the cat slept until it”。要知道“it”指什么，这个词必须关注其他词。**注意力** 给每个词一个 **查询**，表示它在找什么，以及一个 **键**，表示它能提供什么。</translation>
    </message>
    <message>
        <source>Click the edge of the queries.</source>
        <translation>单击查询的那条边。</translation>
    </message>
    <message>
        <source>The queries of the five words are {{queries}}, and their keys {{keys}}. Here only a pronoun seeks something, and only an animal offers it.</source>
        <translation>五个词的查询是 {{queries}}，键是 {{keys}}。这里只有代词在寻找，也只有动物能提供。</translation>
    </message>
    <message>
        <source>Each query is multiplied by each key. **Softmax** turns each word&apos;s matches into weights that add up to 1.</source>
        <translation>每个查询与每个键相乘。**Softmax** 把每个词的匹配度变成总和为 1 的权重。</translation>
    </message>
    <message>
        <source>Right-click Softmax, and choose **Where did this number come from?**</source>
        <translation>右击 Softmax，选择 **这个数从何而来？**</translation>
    </message>
    <message>
        <source>The picture has a row for each word. The last row, of “it”, has the matches {{matches[0, 4]}}, and so the weights {{weights[0, 4]}}. Most go to “cat”.</source>
        <translation>图中每个词占一行。最后一行是“it”，其匹配度为 {{matches[0, 4]}}，因此权重为 {{weights[0, 4]}}。大部分给了“cat”。</translation>
    </message>
    <message>
        <source>Each word also has a **value**, which it passes on. Here that is a score for cat and one for dog. A word gets all values, mixed by its weights.</source>
        <translation>每个词还有一个要传递的 **值**。这里是 cat 和 dog 各一个分数。一个词得到的是按它的权重混合后的所有值。</translation>
    </message>
    <message>
        <source>Click the MatMul below Softmax.</source>
        <translation>单击 Softmax 下方的 MatMul。</translation>
    </message>
    <message>
        <source>For “it”, the mix is {{mixed[0, 4]}}. So the model answers {{answer:label}}, with {{answer:probability}}.</source>
        <translation>对于“it”，混合结果是 {{mixed[0, 4]}}。所以模型以 {{answer:probability}} 回答 {{answer:label}}。</translation>
    </message>
    <message>
        <source>The matrices Wq, Wk and Wv make the queries, keys and values. In a real model they are trained.</source>
        <translation>矩阵 Wq、Wk 和 Wv 生成查询、键和值。在真实模型中，它们是训练得到的。</translation>
    </message>
    <message>
        <source>Double-click the row of Wq, and change the 4 to 0. Then close its window.</source>
        <translation>双击 Wq 所在的行，把 4 改为 0。然后关闭它的窗口。</translation>
    </message>
    <message>
        <source>Now “it” seeks nothing, so its weights are {{weights[0, 4]}}. The answer cat has fallen to {{answer:0}}.</source>
        <translation>现在“it”什么都不找，所以它的权重是 {{weights[0, 4]}}。答案 cat 降到了 {{answer:0}}。</translation>
    </message>
    <message>
        <source>Why this answer?</source>
        <translation>为什么是这个答案？</translation>
    </message>
    <message>
        <source>Heat maps, and what if.</source>
        <translation>热力图与“假如”。</translation>
    </message>
    <message>
        <source>A heat map shows what speaks for one class. Painting over the input and switching off a channel test whether that is so. Both work on your own models.</source>
        <translation>热力图显示支持某个类别的依据。涂抹输入和关闭通道可以检验是否如此。两者都适用于您自己的模型。</translation>
    </message>
    <message>
        <source>This small network has learned to tell boxes, crosses and plus signs apart. This picture has a cross and a plus, and it answers {{answer:label}}, with {{answer:probability}}.</source>
        <translation>这个小网络学会了区分方框、叉号和加号。这张图片里有一个叉号和一个加号，它以 {{answer:probability}} 回答 {{answer:label}}。</translation>
    </message>
    <message>
        <source>In the Run panel, click the bar of **cross**.</source>
        <translation>在运行面板中，单击 **cross** 的条形。</translation>
    </message>
    <message>
        <source>The heat map shows which places raise the score of cross. The method, **Grad-CAM**, weighs the last convolution&apos;s channels by their gradients.</source>
        <translation>热力图显示哪些位置提高了 cross 的分数。这种方法叫 **Grad-CAM**，它按梯度为最后一个卷积的各通道加权。</translation>
    </message>
    <message>
        <source>An explanation is always of one class.</source>
        <translation>解释总是针对某一个类别。</translation>
    </message>
    <message>
        <source>Click the bar of **plus**.</source>
        <translation>单击 **plus** 的条形。</translation>
    </message>
    <message>
        <source>The picture is the same, but the heat has moved to the other shape.</source>
        <translation>图片没有变，但热区移到了另一个图形上。</translation>
    </message>
    <message>
        <source>A heat map is only a claim. You can test it by hiding what it points at.</source>
        <translation>热力图只是一种说法。把它所指的地方遮住，就可以检验。</translation>
    </message>
    <message>
        <source>Drag the mouse over the cross in the picture, until it is covered.</source>
        <translation>在图片中的叉号上拖动鼠标，直到把它盖住。</translation>
    </message>
    <message>
        <source>The probability of cross went from {{answer:1}} to {{what_if:1}}. Paint on, and watch the bars.</source>
        <translation>cross 的概率从 {{answer:1}} 变为 {{what_if:1}}。继续涂抹，观察条形的变化。</translation>
    </message>
    <message>
        <source>You can hide a part of the model too. Each channel of the last Relu looks for one pattern. The model itself stays as it is.</source>
        <translation>也可以遮住模型的一部分。最后一个 Relu 的每个通道寻找一种图案。模型本身保持不变。</translation>
    </message>
    <message>
        <source>Close **What if**, to take the paint away. Right-click that Relu, and choose **What if it were off?** Then, under What if, step from All of it to **Channel 2**.</source>
        <translation>关闭 **假如** 以去掉涂抹。右击那个 Relu，选择 **如果关闭它会怎样？** 然后在“假如”下从“全部”调到 **通道 2**。</translation>
    </message>
    <message>
        <source>Without it, the answer is {{what_if:label}}, with {{what_if:probability}}. Step through the other channels to find those that matter.</source>
        <translation>没有它，答案是 {{what_if:label}}，概率 {{what_if:probability}}。逐个尝试其他通道，找出重要的那些。</translation>
    </message>
    <message>
        <source>Fine-tuning</source>
        <translation>微调</translation>
    </message>
    <message>
        <source>Teach a trained model new classes.</source>
        <translation>教训练好的模型认识新类别。</translation>
    </message>
    <message>
        <source>Fine-tuning keeps what a model has learned, and trains a new head on a little data. For your own models, **Fine-tune…** does these steps in one dialog.</source>
        <translation>微调保留模型已学到的东西，并用少量数据训练新的头部。对于您自己的模型，**微调…** 在一个对话框中完成这些步骤。</translation>
    </message>
    <message>
        <source>This network knows boxes, crosses and plus signs. The new data has 50 pictures of arrows and ladders.</source>
        <translation>这个网络认识方框、叉号和加号。新数据是 50 张箭头和梯子的图片。</translation>
    </message>
    <message>
        <source>In the Run panel, press **›** to see the next picture.</source>
        <translation>在运行面板中按 **›** 查看下一张图片。</translation>
    </message>
    <message>
        <source>For this arrow it answers {{answer:label}}, with {{answer:probability}}. A classifier can only answer with the classes that it has.</source>
        <translation>对这个箭头，它以 {{answer:probability}} 回答 {{answer:label}}。分类器只能用它已有的类别作答。</translation>
    </message>
    <message>
        <source>Its convolutions find strokes and corners, which serve any shape. Only the last layer, the **head**, is tied to the old classes.</source>
        <translation>它的卷积能找出笔画和拐角，这对任何图形都有用。只有最后一层即 **头部** 与旧类别绑定。</translation>
    </message>
    <message>
        <source>Choose **Train ▸ Replace the head…**, enter 2 classes, and accept.</source>
        <translation>选择 **训练 ▸ 替换头部…**，输入 2 个类别并确认。</translation>
    </message>
    <message>
        <source>The new head is random. A green dot marks its weights as trainable. All others are **frozen**, and keep what they have learned.</source>
        <translation>新的头部是随机的。绿点表示它的权重可训练。其余权重都被 **冻结**，保留已学到的内容。</translation>
    </message>
    <message>
        <source>Training needs a loss. For classes that is the **cross-entropy**, which is small when the right class gets a high probability.</source>
        <translation>训练需要损失。对于分类，用的是 **交叉熵**：正确类别的概率越高，它越小。</translation>
    </message>
    <message>
        <source>Press **Add loss…**, and accept the cross-entropy.</source>
        <translation>按 **添加损失…**，确认使用交叉熵。</translation>
    </message>
    <message>
        <source>The labels come from the names of the pictures&apos; folders.</source>
        <translation>标签来自图片所在文件夹的名称。</translation>
    </message>
    <message>
        <source>Only the head&apos;s few weights are trained, so a few pictures are enough.</source>
        <translation>只训练头部的少量权重，所以少量图片就够了。</translation>
    </message>
    <message>
        <source>It is right on {{training:accuracy}} of the pictures that it trained on. The convolutions have not changed at all.</source>
        <translation>它在训练所用图片上的正确率是 {{training:accuracy}}。卷积完全没有改变。</translation>
    </message>
    <message>
        <source>Quantization</source>
        <translation>量化</translation>
    </message>
    <message>
        <source>Numbers in 8 bits, and what they lose.</source>
        <translation>8 位的数，以及它们的损失。</translation>
    </message>
    <message>
        <source>Quantization makes a model four times smaller, and often faster. Too large a scale rounds coarsely, and too small a one clips. So it is calibrated on real data.</source>
        <translation>量化让模型缩小到四分之一，通常也更快。尺度太大则舍入粗糙，太小则会截断。所以要用真实数据校准。</translation>
    </message>
    <message>
        <source>A float takes 32 bits. **Quantization** stores it in 8, as a whole number from −128 to 127: x divided by a **scale**, and rounded. Here x is {{x}}, and the scale {{scale}}.</source>
        <translation>浮点数占 32 位。**量化** 用 8 位存储它，即 −128 到 127 的整数：x 除以 **尺度** 再舍入。这里 x 是 {{x}}，尺度是 {{scale}}。</translation>
    </message>
    <message>
        <source>Click the output levels.</source>
        <translation>单击输出 levels。</translation>
    </message>
    <message>
        <source>The levels are {{levels}}. Times the scale, they give {{restored}}. The largest error is {{error}}.</source>
        <translation>量化级是 {{levels}}。乘以尺度后得到 {{restored}}。最大误差是 {{error}}。</translation>
    </message>
    <message>
        <source>The scale is the distance between two levels, so rounding is off by at most half of it. A smaller scale should be better.</source>
        <translation>尺度是相邻两级的间距，所以舍入误差最多是它的一半。更小的尺度应该更好。</translation>
    </message>
    <message>
        <source>Double-click a row of scale, and make it 0.01. Then close its window.</source>
        <translation>双击 scale 所在的一行，改为 0.01。然后关闭它的窗口。</translation>
    </message>
    <message>
        <source>The result is {{restored}}. The small numbers are exact now, but the largest error went from {{before:error}} to {{error}}.</source>
        <translation>结果是 {{restored}}。小的数现在精确了，但最大误差从 {{before:error}} 变成了 {{error}}。</translation>
    </message>
    <message>
        <source>Something has gone wrong with the largest number.</source>
        <translation>最大的那个数出了问题。</translation>
    </message>
    <message>
        <source>Right-click the output levels, and choose **Where did this number come from?**</source>
        <translation>右击输出 levels，选择 **这个数从何而来？**</translation>
    </message>
    <message>
        <source>The levels are {{levels}}. The last one would have to be larger than int8 allows, so it was **clipped**.</source>
        <translation>量化级是 {{levels}}。最后一个本应超出 int8 的范围，所以被 **截断** 了。</translation>
    </message>
    <message>
        <source>The best scale is the smallest that clips nothing: the largest number divided by 127. Finding it from real inputs is called **calibration**.</source>
        <translation>最好的尺度是不截断任何数的最小尺度：最大的数除以 127。从真实输入中求出它叫作 **校准**。</translation>
    </message>
    <message>
        <source>Make the scale 0.02, which is about 2.5 / 127.</source>
        <translation>把尺度改为 0.02，约等于 2.5 / 127。</translation>
    </message>
    <message>
        <source>The largest error fell from {{before:error}} to {{error}}. One large number makes the steps coarse for all the others in its tensor.</source>
        <translation>最大误差从 {{before:error}} 降到 {{error}}。一个大数会让同一张量中其他所有数的步长变粗。</translation>
    </message>
    <message>
        <source>You have built a node, wired its inputs and given it an output. ONNX never converts types by itself, and attributes change the result&apos;s shape.</source>
        <translation>您构建了一个节点，连接了它的输入并给了它输出。ONNX 从不自动转换类型，而属性会改变结果的形状。</translation>
    </message>
    <message>
        <source>Rest the pointer on W, and a dot appears under it. Drag from there onto the node&apos;s input W.</source>
        <translation>把指针停在 W 上，它下方会出现一个圆点。从那里拖到节点的输入 W 上。</translation>
    </message>
    <message>
        <source>The dot appears when the pointer rests on a card.</source>
        <translation>指针停在卡片上时，圆点才会出现。</translation>
    </message>
    <message>
        <source>The shape is {{shape:0}}, since (3 − 1) × stride 1 + kernel 3 = 5. The middle is {{0[0, 0, 2, 2]}}: all nine stamps cover it.</source>
        <translation>形状是 {{shape:0}}，因为 (3 − 1) × 步幅 1 + 卷积核 3 = 5。中心是 {{0[0, 0, 2, 2]}}：九个印章都盖到了它。</translation>
    </message>
    <message>
        <source>The second channel is now the first plus {{B[1]}}.</source>
        <translation>现在第二个通道等于第一个加上 {{B[1]}}。</translation>
    </message>
    <message>
        <source>A reduction combines the elements along its axes, and keepdims says whether those axes stay. With noop_with_empty_axes, only the combining is skipped.</source>
        <translation>归约沿其轴合并元素，keepdims 决定这些轴是否保留。使用 noop_with_empty_axes 时，只跳过合并这一步。</translation>
    </message>
    <message>
        <source>A **reduction** combines the elements along some axes. Here x is {{x}}, and ReduceSum adds along axis {{axes}}, so within each row.</source>
        <translation>**归约** 沿某些轴合并元素。这里 x 是 {{x}}，ReduceSum 沿轴 {{axes}} 求和，也就是在每一行内求和。</translation>
    </message>
    <message>
        <source>It is {{sums}}, of the shape {{shape:sums}}. The reduced axis is still there, with size 1.</source>
        <translation>它是 {{sums}}，形状为 {{shape:sums}}。被归约的轴还在，大小为 1。</translation>
    </message>
    <message>
        <source>Now the columns are added up: {{sums}}.</source>
        <translation>现在是按列求和：{{sums}}。</translation>
    </message>
    <message>
        <source>ReduceSumSquare has no axes here. That means **all** axes, so it gives {{before:squares}}. The attribute **noop_with_empty_axes** makes it mean none. Do you expect x back?</source>
        <translation>这里 ReduceSumSquare 没有轴。这表示 **所有** 轴，所以结果是 {{before:squares}}。属性 **noop_with_empty_axes** 让它表示“没有轴”。您觉得会得回 x 吗？</translation>
    </message>
    <message>
        <source>Click ReduceSumSquare, choose **Edit ▸ Change the operator…**, and make it ReduceL1.</source>
        <translation>单击 ReduceSumSquare，选择 **编辑 ▸ 更改算子…**，改为 ReduceL1。</translation>
    </message>
    <message>
        <source>ONNX&apos;s Conv wants the channels first. Data with the channels last runs without an error and gives nonsense, unless a Transpose moves the elements.</source>
        <translation>ONNX 的 Conv 要求通道在前。通道在后的数据运行时不会报错，但结果毫无意义，除非用 Transpose 移动元素。</translation>
    </message>
    <message>
        <source>grey is the red plane: {{grey}}.</source>
        <translation>grey 就是红色平面：{{grey}}。</translation>
    </message>
    <message>
        <source>The same numbers are now read pixel by pixel, so red is every third: {{grey}}.</source>
        <translation>同样的数现在按像素读取，所以每三个中有一个是红色：{{grey}}。</translation>
    </message>
    <message>
        <source>A spectrum is two real tensors. To fix a NaN, find the first one. Functions are small graphs that are used like operators.</source>
        <translation>频谱就是两个实数张量。要修复 NaN，先找到第一个。函数是可以像算子一样使用的小图。</translation>
    </message>
    <message>
        <source>Click the lit edge, which carries the real part, re.</source>
        <translation>单击高亮的那条边，它承载实部 re。</translation>
    </message>
    <message>
        <source>re is {{re}}, and im is {{im}}. ONNX&apos;s own DFT operator gives the same two parts, on a last axis of size 2.</source>
        <translation>re 是 {{re}}，im 是 {{im}}。ONNX 自带的 DFT 算子在大小为 2 的最后一个轴上给出同样的两部分。</translation>
    </message>
    <message>
        <source>The signal is back, and the pin tells of the change. The second phase is {{phase[0, 1]}}, where Atan gave {{naive_phase[0, 1]}}.</source>
        <translation>信号恢复了，固定的值也显示了变化。第二个相位是 {{phase[0, 1]}}，而 Atan 给出的是 {{naive_phase[0, 1]}}。</translation>
    </message>
    <message>
        <source>Loop and If hold graphs of their own. A body runs many times, and of two branches only one is computed.</source>
        <translation>Loop 和 If 包含自己的图。循环体运行多次，两个分支中只计算一个。</translation>
    </message>
    <message>
        <source>It was computed in each turn: {{doubled}}. The Loop gives out the last.</source>
        <translation>每一轮都计算了它：{{doubled}}。Loop 输出最后一个。</translation>
    </message>
    <message>
        <source>The largest element is {{largest}} at present.</source>
        <translation>目前最大的元素是 {{largest}}。</translation>
    </message>
    <message>
        <source>The Loop gives {{grown}}, so the other branch is taken, and y is {{y}}.</source>
        <translation>Loop 给出 {{grown}}，因此走另一个分支，y 是 {{y}}。</translation>
    </message>
</context>
</TS>
