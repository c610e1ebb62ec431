<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.onnx_graft.Graft</id>
  <name>Graft</name>
  <summary>Inspect, edit, run and train ONNX models</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      Graft draws an ONNX model at once, however large it is. Click an output or a weight to graft on a loss, a penalty or a
      rewrite, and see whether the model is still valid and what it computes. Every edit can be undone.
    </p>
  </description>
  <launchable type="desktop-id">onnx-graft.desktop</launchable>
  <provides>
    <binary>onnx-graft</binary>
    <mediatype>application/x-onnx</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
