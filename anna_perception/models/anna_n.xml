<?xml version="1.0"?>
<net name="onnx_Frontend_IR" version="11">
	<layers>
		<layer id="0" name="images" type="Parameter" version="opset1">
			<data shape="1,3,?,?" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="images">
					<dim>1</dim>
					<dim>3</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1" name="images/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="2" name="images/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="4" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="3" name="images/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="4" name="images/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="4" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="5" name="images/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="6" name="Constant_660830" type="Const" version="opset1">
			<data element_type="i8" shape="16, 3, 6, 6" offset="8" size="1728" />
			<output>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>3</dim>
					<dim>6</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="7" name="Convert_660831" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>3</dim>
					<dim>6</dim>
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>3</dim>
					<dim>6</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="8" name="Constant_660832" type="Const" version="opset1">
			<data element_type="f32" shape="16, 1, 1, 1" offset="1736" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="9" name="/model.0/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>3</dim>
					<dim>6</dim>
					<dim>6</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>16</dim>
					<dim>3</dim>
					<dim>6</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="10" name="/model.0/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="2, 2" pads_end="2, 2" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>3</dim>
					<dim>6</dim>
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="11" name="Reshape_290942" type="Const" version="opset1">
			<data element_type="f32" shape="1, 16, 1, 1" offset="1800" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="12" name="/model.0/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.0/conv/Conv_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="13" name="/model.0/act/HardSwish" type="HSwish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.0/act/HardSwish_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="14" name="/model.0/act/HardSwish/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1864" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="15" name="/model.0/act/HardSwish/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1868" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="16" name="/model.0/act/HardSwish/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1864" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="17" name="/model.0/act/HardSwish/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1868" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="18" name="/model.0/act/HardSwish/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="19" name="Constant_660834" type="Const" version="opset1">
			<data element_type="i8" shape="32, 16, 3, 3" offset="1872" size="4608" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="20" name="Convert_660835" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="21" name="Constant_660836" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="6480" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="22" name="/model.1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="23" name="/model.1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="24" name="Reshape_290958" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1" offset="6608" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="25" name="/model.1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="26" name="/model.1/act/HardSwish" type="HSwish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.1/act/HardSwish_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="27" name="/model.1/act/HardSwish/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="6736" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="28" name="/model.1/act/HardSwish/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="6740" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="29" name="/model.1/act/HardSwish/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="6736" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="30" name="/model.1/act/HardSwish/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="6740" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="31" name="/model.1/act/HardSwish/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="32" name="Constant_660838" type="Const" version="opset1">
			<data element_type="i8" shape="16, 32, 1, 1" offset="6744" size="512" />
			<output>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="33" name="Convert_660839" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="34" name="Constant_660840" type="Const" version="opset1">
			<data element_type="f32" shape="16, 1, 1, 1" offset="7256" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="35" name="/model.2/cv1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="36" name="/model.2/cv1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="37" name="Reshape_290974" type="Const" version="opset1">
			<data element_type="f32" shape="1, 16, 1, 1" offset="7320" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="38" name="/model.2/cv1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.2/cv1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="39" name="/model.2/cv1/act/HardSwish" type="HSwish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.2/cv1/act/HardSwish_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="40" name="/model.2/cv1/act/HardSwish/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="7384" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="41" name="/model.2/cv1/act/HardSwish/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="7388" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="42" name="/model.2/cv1/act/HardSwish/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="7384" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="43" name="/model.2/cv1/act/HardSwish/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="7388" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="44" name="/model.2/cv1/act/HardSwish/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="45" name="Constant_660842" type="Const" version="opset1">
			<data element_type="i8" shape="16, 16, 1, 1" offset="7392" size="256" />
			<output>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="46" name="Convert_660843" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="47" name="Constant_660844" type="Const" version="opset1">
			<data element_type="f32" shape="16, 1, 1, 1" offset="7648" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="48" name="/model.2/m/m.0/cv1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="49" name="/model.2/m/m.0/cv1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="50" name="Reshape_290990" type="Const" version="opset1">
			<data element_type="f32" shape="1, 16, 1, 1" offset="7712" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="51" name="/model.2/m/m.0/cv1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.2/m/m.0/cv1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="52" name="/model.2/m/m.0/cv1/act/HardSwish" type="HSwish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.2/m/m.0/cv1/act/HardSwish_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="53" name="/model.2/m/m.0/cv1/act/HardSwish/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="7776" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="54" name="/model.2/m/m.0/cv1/act/HardSwish/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="7780" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="55" name="/model.2/m/m.0/cv1/act/HardSwish/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="7776" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="56" name="/model.2/m/m.0/cv1/act/HardSwish/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="7780" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="57" name="/model.2/m/m.0/cv1/act/HardSwish/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="58" name="Constant_660846" type="Const" version="opset1">
			<data element_type="i8" shape="16, 16, 3, 3" offset="7784" size="2304" />
			<output>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="59" name="Convert_660847" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="60" name="Constant_660848" type="Const" version="opset1">
			<data element_type="f32" shape="16, 1, 1, 1" offset="10088" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="61" name="/model.2/m/m.0/cv2/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="62" name="/model.2/m/m.0/cv2/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="63" name="Reshape_291006" type="Const" version="opset1">
			<data element_type="f32" shape="1, 16, 1, 1" offset="10152" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="64" name="/model.2/m/m.0/cv2/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.2/m/m.0/cv2/conv/Conv_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="65" name="/model.2/m/m.0/cv2/act/HardSwish" type="HSwish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.2/m/m.0/cv2/act/HardSwish_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="66" name="/model.2/m/m.0/cv2/act/HardSwish/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="10216" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="67" name="/model.2/m/m.0/cv2/act/HardSwish/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="10220" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="68" name="/model.2/m/m.0/cv2/act/HardSwish/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="10216" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="69" name="/model.2/m/m.0/cv2/act/HardSwish/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="10220" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="70" name="/model.2/m/m.0/cv2/act/HardSwish/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="71" name="/model.2/m/m.0/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.2/m/m.0/Add_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="72" name="/model.2/m/m.0/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="10224" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="73" name="/model.2/m/m.0/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="10228" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="74" name="/model.2/m/m.0/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="10224" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="75" name="/model.2/m/m.0/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="10228" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="76" name="/model.2/m/m.0/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="77" name="Constant_660850" type="Const" version="opset1">
			<data element_type="i8" shape="16, 32, 1, 1" offset="10232" size="512" />
			<output>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="78" name="Convert_660851" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="79" name="Constant_660852" type="Const" version="opset1">
			<data element_type="f32" shape="16, 1, 1, 1" offset="10744" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="80" name="/model.2/cv2/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="81" name="/model.2/cv2/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="82" name="Reshape_291023" type="Const" version="opset1">
			<data element_type="f32" shape="1, 16, 1, 1" offset="10808" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="83" name="/model.2/cv2/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.2/cv2/conv/Conv_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="84" name="/model.2/cv2/act/HardSwish" type="HSwish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.2/cv2/act/HardSwish_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="85" name="/model.2/cv2/act/HardSwish/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="10224" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="86" name="/model.2/cv2/act/HardSwish/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="10228" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="87" name="/model.2/cv2/act/HardSwish/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="10224" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="88" name="/model.2/cv2/act/HardSwish/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="10228" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="89" name="/model.2/cv2/act/HardSwish/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="90" name="/model.2/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.2/Concat_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="91" name="Constant_660854" type="Const" version="opset1">
			<data element_type="i8" shape="32, 32, 1, 1" offset="10872" size="1024" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="92" name="Convert_660855" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="93" name="Constant_660856" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="11896" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="94" name="/model.2/cv3/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="95" name="/model.2/cv3/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="96" name="Reshape_291040" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1" offset="12024" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="97" name="/model.2/cv3/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.2/cv3/conv/Conv_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="98" name="/model.2/cv3/act/HardSwish" type="HSwish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.2/cv3/act/HardSwish_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="99" name="/model.2/cv3/act/HardSwish/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="7384" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="100" name="/model.2/cv3/act/HardSwish/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="12152" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="101" name="/model.2/cv3/act/HardSwish/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="7384" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="102" name="/model.2/cv3/act/HardSwish/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="12152" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="103" name="/model.2/cv3/act/HardSwish/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="104" name="Constant_660858" type="Const" version="opset1">
			<data element_type="i8" shape="64, 32, 3, 3" offset="12156" size="18432" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="105" name="Convert_660859" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="106" name="Constant_660860" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="30588" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="107" name="/model.3/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="108" name="/model.3/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="109" name="Reshape_291056" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="30844" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="110" name="/model.3/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.3/conv/Conv_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="111" name="/model.3/act/HardSwish" type="HSwish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.3/act/HardSwish_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="112" name="/model.3/act/HardSwish/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="7384" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="113" name="/model.3/act/HardSwish/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="31100" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="114" name="/model.3/act/HardSwish/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="7384" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="115" name="/model.3/act/HardSwish/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="31100" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="116" name="/model.3/act/HardSwish/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="117" name="Constant_660862" type="Const" version="opset1">
			<data element_type="i8" shape="32, 64, 1, 1" offset="31104" size="2048" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="118" name="Convert_660863" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="119" name="Constant_660864" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="33152" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="120" name="/model.4/cv1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="121" name="/model.4/cv1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="122" name="Reshape_291072" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1" offset="33280" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="123" name="/model.4/cv1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.4/cv1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="124" name="/model.4/cv1/act/HardSwish" type="HSwish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.4/cv1/act/HardSwish_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="125" name="/model.4/cv1/act/HardSwish/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="7384" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="126" name="/model.4/cv1/act/HardSwish/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="33408" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="127" name="/model.4/cv1/act/HardSwish/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="7384" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="128" name="/model.4/cv1/act/HardSwish/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="33408" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="129" name="/model.4/cv1/act/HardSwish/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="130" name="Constant_660866" type="Const" version="opset1">
			<data element_type="i8" shape="32, 32, 1, 1" offset="33412" size="1024" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="131" name="Convert_660867" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="132" name="Constant_660868" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="34436" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="133" name="/model.4/m/m.0/cv1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="134" name="/model.4/m/m.0/cv1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="135" name="Reshape_291088" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1" offset="34564" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="136" name="/model.4/m/m.0/cv1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.4/m/m.0/cv1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="137" name="/model.4/m/m.0/cv1/act/HardSwish" type="HSwish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.4/m/m.0/cv1/act/HardSwish_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="138" name="/model.4/m/m.0/cv1/act/HardSwish/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="34692" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="139" name="/model.4/m/m.0/cv1/act/HardSwish/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="34696" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="140" name="/model.4/m/m.0/cv1/act/HardSwish/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="34692" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="141" name="/model.4/m/m.0/cv1/act/HardSwish/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="34696" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="142" name="/model.4/m/m.0/cv1/act/HardSwish/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="143" name="Constant_660870" type="Const" version="opset1">
			<data element_type="i8" shape="32, 32, 3, 3" offset="34700" size="9216" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="144" name="Convert_660871" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="145" name="Constant_660872" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="43916" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="146" name="/model.4/m/m.0/cv2/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="147" name="/model.4/m/m.0/cv2/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="148" name="Reshape_291104" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1" offset="44044" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="149" name="/model.4/m/m.0/cv2/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.4/m/m.0/cv2/conv/Conv_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="150" name="/model.4/m/m.0/cv2/act/HardSwish" type="HSwish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.4/m/m.0/cv2/act/HardSwish_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="151" name="/model.4/m/m.0/cv2/act/HardSwish/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="7384" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="152" name="/model.4/m/m.0/cv2/act/HardSwish/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="44172" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="153" name="/model.4/m/m.0/cv2/act/HardSwish/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="7384" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="154" name="/model.4/m/m.0/cv2/act/HardSwish/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="44172" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="155" name="/model.4/m/m.0/cv2/act/HardSwish/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="156" name="/model.4/m/m.0/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.4/m/m.0/Add_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="157" name="/model.4/m/m.0/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="44176" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="158" name="/model.4/m/m.0/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="44180" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="159" name="/model.4/m/m.0/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="44176" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="160" name="/model.4/m/m.0/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="44180" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="161" name="/model.4/m/m.0/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="162" name="Constant_660874" type="Const" version="opset1">
			<data element_type="i8" shape="32, 32, 1, 1" offset="44184" size="1024" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="163" name="Convert_660875" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="164" name="Constant_660876" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="45208" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="165" name="/model.4/m/m.1/cv1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="166" name="/model.4/m/m.1/cv1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="167" name="Reshape_291121" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1" offset="45336" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="168" name="/model.4/m/m.1/cv1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.4/m/m.1/cv1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="169" name="/model.4/m/m.1/cv1/act/HardSwish" type="HSwish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.4/m/m.1/cv1/act/HardSwish_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="170" name="/model.4/m/m.1/cv1/act/HardSwish/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="7384" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="171" name="/model.4/m/m.1/cv1/act/HardSwish/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="45464" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="172" name="/model.4/m/m.1/cv1/act/HardSwish/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="7384" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="173" name="/model.4/m/m.1/cv1/act/HardSwish/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="45464" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="174" name="/model.4/m/m.1/cv1/act/HardSwish/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="175" name="Constant_660878" type="Const" version="opset1">
			<data element_type="i8" shape="32, 32, 3, 3" offset="45468" size="9216" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="176" name="Convert_660879" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="177" name="Constant_660880" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="54684" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="178" name="/model.4/m/m.1/cv2/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="179" name="/model.4/m/m.1/cv2/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="180" name="Reshape_291137" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1" offset="54812" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="181" name="/model.4/m/m.1/cv2/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.4/m/m.1/cv2/conv/Conv_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="182" name="/model.4/m/m.1/cv2/act/HardSwish" type="HSwish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.4/m/m.1/cv2/act/HardSwish_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="183" name="/model.4/m/m.1/cv2/act/HardSwish/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="7384" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="184" name="/model.4/m/m.1/cv2/act/HardSwish/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="54940" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="185" name="/model.4/m/m.1/cv2/act/HardSwish/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="7384" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="186" name="/model.4/m/m.1/cv2/act/HardSwish/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="54940" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="187" name="/model.4/m/m.1/cv2/act/HardSwish/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="188" name="/model.4/m/m.1/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.4/m/m.1/Add_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="189" name="/model.4/m/m.1/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="54944" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="190" name="/model.4/m/m.1/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="54948" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="191" name="/model.4/m/m.1/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="54944" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="192" name="/model.4/m/m.1/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="54948" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="193" name="/model.4/m/m.1/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="194" name="Constant_660882" type="Const" version="opset1">
			<data element_type="i8" shape="32, 64, 1, 1" offset="54952" size="2048" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="195" name="Convert_660883" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="196" name="Constant_660884" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="57000" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="197" name="/model.4/cv2/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="198" name="/model.4/cv2/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="199" name="Reshape_291154" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1" offset="57128" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="200" name="/model.4/cv2/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.4/cv2/conv/Conv_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="201" name="/model.4/cv2/act/HardSwish" type="HSwish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.4/cv2/act/HardSwish_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="202" name="/model.4/cv2/act/HardSwish/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="54944" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="203" name="/model.4/cv2/act/HardSwish/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="54948" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="204" name="/model.4/cv2/act/HardSwish/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="54944" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="205" name="/model.4/cv2/act/HardSwish/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="54948" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="206" name="/model.4/cv2/act/HardSwish/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="207" name="/model.4/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.4/Concat_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="208" name="Constant_660886" type="Const" version="opset1">
			<data element_type="i8" shape="64, 64, 1, 1" offset="57256" size="4096" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="209" name="Convert_660887" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="210" name="Constant_660888" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="61352" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="211" name="/model.4/cv3/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="212" name="/model.4/cv3/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="213" name="Reshape_291171" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="61608" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="214" name="/model.4/cv3/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.4/cv3/conv/Conv_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="215" name="/model.4/cv3/act/HardSwish" type="HSwish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.4/cv3/act/HardSwish_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="216" name="/model.4/cv3/act/HardSwish/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="61864" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="217" name="/model.4/cv3/act/HardSwish/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="61868" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="218" name="/model.4/cv3/act/HardSwish/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="61864" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="219" name="/model.4/cv3/act/HardSwish/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="61868" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="220" name="/model.4/cv3/act/HardSwish/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="221" name="Constant_660890" type="Const" version="opset1">
			<data element_type="i8" shape="128, 64, 3, 3" offset="61872" size="73728" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="222" name="Convert_660891" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="223" name="Constant_660892" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1" offset="135600" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="224" name="/model.5/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="225" name="/model.5/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="226" name="Reshape_291187" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128, 1, 1" offset="136112" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="227" name="/model.5/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.5/conv/Conv_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="228" name="/model.5/act/HardSwish" type="HSwish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.5/act/HardSwish_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="229" name="/model.5/act/HardSwish/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="7384" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="230" name="/model.5/act/HardSwish/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="44172" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="231" name="/model.5/act/HardSwish/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="7384" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="232" name="/model.5/act/HardSwish/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="44172" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="233" name="/model.5/act/HardSwish/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="234" name="Constant_660894" type="Const" version="opset1">
			<data element_type="i8" shape="64, 128, 1, 1" offset="136624" size="8192" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="235" name="Convert_660895" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="236" name="Constant_660896" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="144816" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="237" name="/model.6/cv1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="238" name="/model.6/cv1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="239" name="Reshape_291203" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="145072" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="240" name="/model.6/cv1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.6/cv1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="241" name="/model.6/cv1/act/HardSwish" type="HSwish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.6/cv1/act/HardSwish_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="242" name="/model.6/cv1/act/HardSwish/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="7384" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="243" name="/model.6/cv1/act/HardSwish/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="145328" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="244" name="/model.6/cv1/act/HardSwish/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="7384" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="245" name="/model.6/cv1/act/HardSwish/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="145328" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="246" name="/model.6/cv1/act/HardSwish/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="247" name="Constant_660898" type="Const" version="opset1">
			<data element_type="i8" shape="64, 64, 1, 1" offset="145332" size="4096" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="248" name="Convert_660899" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="249" name="Constant_660900" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="149428" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="250" name="/model.6/m/m.0/cv1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="251" name="/model.6/m/m.0/cv1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="252" name="Reshape_291219" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="149684" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="253" name="/model.6/m/m.0/cv1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.6/m/m.0/cv1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="254" name="/model.6/m/m.0/cv1/act/HardSwish" type="HSwish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.6/m/m.0/cv1/act/HardSwish_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="255" name="/model.6/m/m.0/cv1/act/HardSwish/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="7384" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="256" name="/model.6/m/m.0/cv1/act/HardSwish/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="54940" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="257" name="/model.6/m/m.0/cv1/act/HardSwish/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="7384" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="258" name="/model.6/m/m.0/cv1/act/HardSwish/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="54940" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="259" name="/model.6/m/m.0/cv1/act/HardSwish/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="260" name="Constant_660902" type="Const" version="opset1">
			<data element_type="i8" shape="64, 64, 3, 3" offset="149940" size="36864" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="261" name="Convert_660903" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="262" name="Constant_660904" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="186804" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="263" name="/model.6/m/m.0/cv2/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="264" name="/model.6/m/m.0/cv2/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="265" name="Reshape_291235" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="187060" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="266" name="/model.6/m/m.0/cv2/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.6/m/m.0/cv2/conv/Conv_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="267" name="/model.6/m/m.0/cv2/act/HardSwish" type="HSwish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.6/m/m.0/cv2/act/HardSwish_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="268" name="/model.6/m/m.0/cv2/act/HardSwish/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="7384" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="269" name="/model.6/m/m.0/cv2/act/HardSwish/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="187316" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="270" name="/model.6/m/m.0/cv2/act/HardSwish/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="7384" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="271" name="/model.6/m/m.0/cv2/act/HardSwish/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="187316" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="272" name="/model.6/m/m.0/cv2/act/HardSwish/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="273" name="/model.6/m/m.0/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.6/m/m.0/Add_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="274" name="/model.6/m/m.0/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="187320" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="275" name="/model.6/m/m.0/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="187324" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="276" name="/model.6/m/m.0/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="187320" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="277" name="/model.6/m/m.0/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="187324" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="278" name="/model.6/m/m.0/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="279" name="Constant_660906" type="Const" version="opset1">
			<data element_type="i8" shape="64, 64, 1, 1" offset="187328" size="4096" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="280" name="Convert_660907" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="281" name="Constant_660908" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="191424" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="282" name="/model.6/m/m.1/cv1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="283" name="/model.6/m/m.1/cv1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="284" name="Reshape_291252" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="191680" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="285" name="/model.6/m/m.1/cv1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.6/m/m.1/cv1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="286" name="/model.6/m/m.1/cv1/act/HardSwish" type="HSwish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.6/m/m.1/cv1/act/HardSwish_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="287" name="/model.6/m/m.1/cv1/act/HardSwish/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="191936" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="288" name="/model.6/m/m.1/cv1/act/HardSwish/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="191940" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="289" name="/model.6/m/m.1/cv1/act/HardSwish/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="191936" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="290" name="/model.6/m/m.1/cv1/act/HardSwish/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="191940" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="291" name="/model.6/m/m.1/cv1/act/HardSwish/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="292" name="Constant_660910" type="Const" version="opset1">
			<data element_type="i8" shape="64, 64, 3, 3" offset="191944" size="36864" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="293" name="Convert_660911" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="294" name="Constant_660912" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="228808" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="295" name="/model.6/m/m.1/cv2/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="296" name="/model.6/m/m.1/cv2/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="297" name="Reshape_291268" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="229064" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="298" name="/model.6/m/m.1/cv2/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.6/m/m.1/cv2/conv/Conv_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="299" name="/model.6/m/m.1/cv2/act/HardSwish" type="HSwish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.6/m/m.1/cv2/act/HardSwish_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="300" name="/model.6/m/m.1/cv2/act/HardSwish/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="229320" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="301" name="/model.6/m/m.1/cv2/act/HardSwish/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="229324" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="302" name="/model.6/m/m.1/cv2/act/HardSwish/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="229320" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="303" name="/model.6/m/m.1/cv2/act/HardSwish/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="229324" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="304" name="/model.6/m/m.1/cv2/act/HardSwish/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="305" name="/model.6/m/m.1/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.6/m/m.1/Add_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="306" name="/model.6/m/m.1/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="229328" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="307" name="/model.6/m/m.1/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="229332" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="308" name="/model.6/m/m.1/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="229328" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="309" name="/model.6/m/m.1/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="229332" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="310" name="/model.6/m/m.1/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="311" name="Constant_660914" type="Const" version="opset1">
			<data element_type="i8" shape="64, 64, 1, 1" offset="229336" size="4096" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="312" name="Convert_660915" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="313" name="Constant_660916" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="233432" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="314" name="/model.6/m/m.2/cv1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="315" name="/model.6/m/m.2/cv1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="316" name="Reshape_291285" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="233688" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="317" name="/model.6/m/m.2/cv1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.6/m/m.2/cv1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="318" name="/model.6/m/m.2/cv1/act/HardSwish" type="HSwish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.6/m/m.2/cv1/act/HardSwish_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="319" name="/model.6/m/m.2/cv1/act/HardSwish/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="7384" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="320" name="/model.6/m/m.2/cv1/act/HardSwish/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="233944" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="321" name="/model.6/m/m.2/cv1/act/HardSwish/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="7384" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="322" name="/model.6/m/m.2/cv1/act/HardSwish/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="233944" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="323" name="/model.6/m/m.2/cv1/act/HardSwish/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="324" name="Constant_660918" type="Const" version="opset1">
			<data element_type="i8" shape="64, 64, 3, 3" offset="233948" size="36864" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="325" name="Convert_660919" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="326" name="Constant_660920" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="270812" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="327" name="/model.6/m/m.2/cv2/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="328" name="/model.6/m/m.2/cv2/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="329" name="Reshape_291301" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="271068" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="330" name="/model.6/m/m.2/cv2/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.6/m/m.2/cv2/conv/Conv_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="331" name="/model.6/m/m.2/cv2/act/HardSwish" type="HSwish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.6/m/m.2/cv2/act/HardSwish_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="332" name="/model.6/m/m.2/cv2/act/HardSwish/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="271324" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="333" name="/model.6/m/m.2/cv2/act/HardSwish/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="271328" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="334" name="/model.6/m/m.2/cv2/act/HardSwish/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="271324" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="335" name="/model.6/m/m.2/cv2/act/HardSwish/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="271328" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="336" name="/model.6/m/m.2/cv2/act/HardSwish/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="337" name="/model.6/m/m.2/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.6/m/m.2/Add_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="338" name="/model.6/m/m.2/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="271332" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="339" name="/model.6/m/m.2/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="271336" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="340" name="/model.6/m/m.2/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="271332" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="341" name="/model.6/m/m.2/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="271336" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="342" name="/model.6/m/m.2/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="343" name="Constant_660922" type="Const" version="opset1">
			<data element_type="i8" shape="64, 128, 1, 1" offset="271340" size="8192" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="344" name="Convert_660923" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="345" name="Constant_660924" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="279532" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="346" name="/model.6/cv2/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="347" name="/model.6/cv2/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="348" name="Reshape_291318" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="279788" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="349" name="/model.6/cv2/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.6/cv2/conv/Conv_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="350" name="/model.6/cv2/act/HardSwish" type="HSwish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.6/cv2/act/HardSwish_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="351" name="/model.6/cv2/act/HardSwish/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="271332" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="352" name="/model.6/cv2/act/HardSwish/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="271336" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="353" name="/model.6/cv2/act/HardSwish/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="271332" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="354" name="/model.6/cv2/act/HardSwish/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="271336" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="355" name="/model.6/cv2/act/HardSwish/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="356" name="/model.6/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.6/Concat_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="357" name="Constant_660926" type="Const" version="opset1">
			<data element_type="i8" shape="128, 128, 1, 1" offset="280044" size="16384" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="358" name="Convert_660927" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="359" name="Constant_660928" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1" offset="296428" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="360" name="/model.6/cv3/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="361" name="/model.6/cv3/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="362" name="Reshape_291335" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128, 1, 1" offset="296940" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="363" name="/model.6/cv3/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.6/cv3/conv/Conv_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="364" name="/model.6/cv3/act/HardSwish" type="HSwish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.6/cv3/act/HardSwish_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="365" name="/model.6/cv3/act/HardSwish/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="7384" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="366" name="/model.6/cv3/act/HardSwish/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="31100" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="367" name="/model.6/cv3/act/HardSwish/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="7384" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="368" name="/model.6/cv3/act/HardSwish/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="31100" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="369" name="/model.6/cv3/act/HardSwish/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="370" name="Constant_660930" type="Const" version="opset1">
			<data element_type="i8" shape="256, 128, 3, 3" offset="297452" size="294912" />
			<output>
				<port id="0" precision="I8">
					<dim>256</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="371" name="Convert_660931" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>256</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="372" name="Constant_660932" type="Const" version="opset1">
			<data element_type="f32" shape="256, 1, 1, 1" offset="592364" size="1024" />
			<output>
				<port id="0" precision="FP32">
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="373" name="/model.7/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>256</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>256</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="374" name="/model.7/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="375" name="Reshape_291351" type="Const" version="opset1">
			<data element_type="f32" shape="1, 256, 1, 1" offset="593388" size="1024" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="376" name="/model.7/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.7/conv/Conv_output_0">
					<dim>1</dim>
					<dim>256</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="377" name="/model.7/act/HardSwish" type="HSwish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.7/act/HardSwish_output_0">
					<dim>1</dim>
					<dim>256</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="378" name="/model.7/act/HardSwish/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="7384" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="379" name="/model.7/act/HardSwish/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="594412" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="380" name="/model.7/act/HardSwish/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="7384" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="381" name="/model.7/act/HardSwish/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="594412" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="382" name="/model.7/act/HardSwish/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="383" name="Constant_660934" type="Const" version="opset1">
			<data element_type="i8" shape="128, 256, 1, 1" offset="594416" size="32768" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="384" name="Convert_660935" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="385" name="Constant_660936" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1" offset="627184" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="386" name="/model.8/cv1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="387" name="/model.8/cv1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="388" name="Reshape_291367" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128, 1, 1" offset="627696" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="389" name="/model.8/cv1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.8/cv1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="390" name="/model.8/cv1/act/HardSwish" type="HSwish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.8/cv1/act/HardSwish_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="391" name="/model.8/cv1/act/HardSwish/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="628208" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="392" name="/model.8/cv1/act/HardSwish/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="628212" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="393" name="/model.8/cv1/act/HardSwish/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="628208" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="394" name="/model.8/cv1/act/HardSwish/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="628212" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="395" name="/model.8/cv1/act/HardSwish/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="396" name="Constant_660938" type="Const" version="opset1">
			<data element_type="i8" shape="128, 128, 1, 1" offset="628216" size="16384" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="397" name="Convert_660939" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="398" name="Constant_660940" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1" offset="644600" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="399" name="/model.8/m/m.0/cv1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="400" name="/model.8/m/m.0/cv1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="401" name="Reshape_291383" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128, 1, 1" offset="645112" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="402" name="/model.8/m/m.0/cv1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.8/m/m.0/cv1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="403" name="/model.8/m/m.0/cv1/act/HardSwish" type="HSwish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.8/m/m.0/cv1/act/HardSwish_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="404" name="/model.8/m/m.0/cv1/act/HardSwish/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="7384" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="405" name="/model.8/m/m.0/cv1/act/HardSwish/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="645624" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="406" name="/model.8/m/m.0/cv1/act/HardSwish/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="7384" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="407" name="/model.8/m/m.0/cv1/act/HardSwish/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="645624" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="408" name="/model.8/m/m.0/cv1/act/HardSwish/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="409" name="Constant_660942" type="Const" version="opset1">
			<data element_type="i8" shape="128, 128, 3, 3" offset="645628" size="147456" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="410" name="Convert_660943" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="411" name="Constant_660944" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1" offset="793084" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="412" name="/model.8/m/m.0/cv2/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="413" name="/model.8/m/m.0/cv2/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="414" name="Reshape_291399" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128, 1, 1" offset="793596" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="415" name="/model.8/m/m.0/cv2/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.8/m/m.0/cv2/conv/Conv_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="416" name="/model.8/m/m.0/cv2/act/HardSwish" type="HSwish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.8/m/m.0/cv2/act/HardSwish_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="417" name="/model.8/m/m.0/cv2/act/HardSwish/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="7384" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="418" name="/model.8/m/m.0/cv2/act/HardSwish/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="645624" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="419" name="/model.8/m/m.0/cv2/act/HardSwish/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="7384" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="420" name="/model.8/m/m.0/cv2/act/HardSwish/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="645624" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="421" name="/model.8/m/m.0/cv2/act/HardSwish/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="422" name="/model.8/m/m.0/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.8/m/m.0/Add_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="423" name="/model.8/m/m.0/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="794108" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="424" name="/model.8/m/m.0/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="794112" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="425" name="/model.8/m/m.0/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="794108" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="426" name="/model.8/m/m.0/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="794112" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="427" name="/model.8/m/m.0/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="428" name="Constant_660946" type="Const" version="opset1">
			<data element_type="i8" shape="128, 256, 1, 1" offset="794116" size="32768" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="429" name="Convert_660947" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="430" name="Constant_660948" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1" offset="826884" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="431" name="/model.8/cv2/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="432" name="/model.8/cv2/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="433" name="Reshape_291416" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128, 1, 1" offset="827396" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="434" name="/model.8/cv2/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.8/cv2/conv/Conv_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="435" name="/model.8/cv2/act/HardSwish" type="HSwish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.8/cv2/act/HardSwish_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="436" name="/model.8/cv2/act/HardSwish/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="794108" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="437" name="/model.8/cv2/act/HardSwish/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="794112" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="438" name="/model.8/cv2/act/HardSwish/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="794108" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="439" name="/model.8/cv2/act/HardSwish/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="794112" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="440" name="/model.8/cv2/act/HardSwish/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="441" name="/model.8/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.8/Concat_output_0">
					<dim>1</dim>
					<dim>256</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="442" name="Constant_660950" type="Const" version="opset1">
			<data element_type="i8" shape="256, 256, 1, 1" offset="827908" size="65536" />
			<output>
				<port id="0" precision="I8">
					<dim>256</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="443" name="Convert_660951" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>256</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="444" name="Constant_660952" type="Const" version="opset1">
			<data element_type="f32" shape="256, 1, 1, 1" offset="893444" size="1024" />
			<output>
				<port id="0" precision="FP32">
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="445" name="/model.8/cv3/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>256</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>256</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="446" name="/model.8/cv3/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="447" name="Reshape_291433" type="Const" version="opset1">
			<data element_type="f32" shape="1, 256, 1, 1" offset="894468" size="1024" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="448" name="/model.8/cv3/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.8/cv3/conv/Conv_output_0">
					<dim>1</dim>
					<dim>256</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="449" name="/model.8/cv3/act/HardSwish" type="HSwish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.8/cv3/act/HardSwish_output_0">
					<dim>1</dim>
					<dim>256</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="450" name="/model.8/cv3/act/HardSwish/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="7384" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="451" name="/model.8/cv3/act/HardSwish/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="895492" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="452" name="/model.8/cv3/act/HardSwish/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="7384" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="453" name="/model.8/cv3/act/HardSwish/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="895492" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="454" name="/model.8/cv3/act/HardSwish/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="455" name="Constant_660954" type="Const" version="opset1">
			<data element_type="i8" shape="128, 256, 1, 1" offset="895496" size="32768" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="456" name="Convert_660955" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="457" name="Constant_660956" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1" offset="928264" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="458" name="/model.9/cv1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="459" name="/model.9/cv1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="460" name="Reshape_291449" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128, 1, 1" offset="928776" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="461" name="/model.9/cv1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.9/cv1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="462" name="/model.9/cv1/act/HardSwish" type="HSwish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.9/cv1/act/HardSwish_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="463" name="/model.9/cv1/act/HardSwish/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="929288" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="464" name="/model.9/cv1/act/HardSwish/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="929292" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="465" name="/model.9/cv1/act/HardSwish/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="929288" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="466" name="/model.9/cv1/act/HardSwish/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="929292" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="467" name="/model.9/cv1/act/HardSwish/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="468" name="/model.9/m/MaxPool" type="MaxPool" version="opset8">
			<data strides="1, 1" dilations="1, 1" pads_begin="2, 2" pads_end="2, 2" kernel="5, 5" rounding_type="floor" auto_pad="explicit" index_element_type="i64" axis="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.9/m/MaxPool_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="469" name="/model.9/m_1/MaxPool" type="MaxPool" version="opset8">
			<data strides="1, 1" dilations="1, 1" pads_begin="2, 2" pads_end="2, 2" kernel="5, 5" rounding_type="floor" auto_pad="explicit" index_element_type="i64" axis="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.9/m_1/MaxPool_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="470" name="/model.9/m_2/MaxPool" type="MaxPool" version="opset8">
			<data strides="1, 1" dilations="1, 1" pads_begin="2, 2" pads_end="2, 2" kernel="5, 5" rounding_type="floor" auto_pad="explicit" index_element_type="i64" axis="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.9/m_2/MaxPool_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="471" name="/model.9/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32" names="/model.9/Concat_output_0">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="472" name="Constant_660958" type="Const" version="opset1">
			<data element_type="i8" shape="256, 512, 1, 1" offset="929296" size="131072" />
			<output>
				<port id="0" precision="I8">
					<dim>256</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="473" name="Convert_660959" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>256</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="474" name="Constant_660960" type="Const" version="opset1">
			<data element_type="f32" shape="256, 1, 1, 1" offset="1060368" size="1024" />
			<output>
				<port id="0" precision="FP32">
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="475" name="/model.9/cv2/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>256</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>256</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="476" name="/model.9/cv2/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="477" name="Reshape_291469" type="Const" version="opset1">
			<data element_type="f32" shape="1, 256, 1, 1" offset="1061392" size="1024" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="478" name="/model.9/cv2/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.9/cv2/conv/Conv_output_0">
					<dim>1</dim>
					<dim>256</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="479" name="/model.9/cv2/act/HardSwish" type="HSwish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.9/cv2/act/HardSwish_output_0">
					<dim>1</dim>
					<dim>256</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="480" name="/model.9/cv2/act/HardSwish/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1062416" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="481" name="/model.9/cv2/act/HardSwish/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1062420" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="482" name="/model.9/cv2/act/HardSwish/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1062416" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="483" name="/model.9/cv2/act/HardSwish/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1062420" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="484" name="/model.9/cv2/act/HardSwish/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="485" name="Constant_660962" type="Const" version="opset1">
			<data element_type="i8" shape="128, 256, 1, 1" offset="1062424" size="32768" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="486" name="Convert_660963" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="487" name="Constant_660964" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1" offset="1095192" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="488" name="/model.10/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="489" name="/model.10/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="490" name="Reshape_291485" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128, 1, 1" offset="1095704" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="491" name="/model.10/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.10/conv/Conv_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="492" name="/model.10/act/HardSwish" type="HSwish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.10/act/HardSwish_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="493" name="/model.10/act/HardSwish/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="7384" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="494" name="/model.10/act/HardSwish/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1096216" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="495" name="/model.10/act/HardSwish/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="7384" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="496" name="/model.10/act/HardSwish/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1096216" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="497" name="/model.10/act/HardSwish/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="498" name="/model.11/Shape_2" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/model.11/Shape_1_output_0,/model.11/Shape_2_output_0,/model.11/Shape_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="499" name="/model.11/Constant_5" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1096224" size="8" />
			<output>
				<port id="0" precision="I64" names="/model.11/Constant_5_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="500" name="/model.11/Constant_6" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1096232" size="8" />
			<output>
				<port id="0" precision="I64" names="/model.11/Constant_6_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="501" name="Broadcast_291517" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1096240" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="502" name="/model.11/Constant_4" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1096224" size="8" />
			<output>
				<port id="0" precision="I64" names="/model.11/Constant_4_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="503" name="/model.11/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="/model.11/Slice_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="504" name="Constant_296258" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1096232" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="505" name="Constant_296259" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1096224" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="506" name="Gather_296260" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/model.11/Gather_output_0" />
			</output>
		</layer>
		<layer id="507" name="Convert_296261" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.11/Cast_output_0" />
			</output>
		</layer>
		<layer id="508" name="/model.11/Constant_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1096248" size="4" />
			<output>
				<port id="0" precision="FP32" names="/model.11/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="509" name="/model.11/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.11/Cast_1_output_0,/model.11/Mul_output_0" />
			</output>
		</layer>
		<layer id="510" name="/model.11/Floor" type="Floor" version="opset1">
			<input>
				<port id="0" precision="FP32" />
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.11/Floor_output_0" />
			</output>
		</layer>
		<layer id="511" name="Constant_117" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1096224" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_221">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="512" name="/model.11/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.11/Unsqueeze_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="513" name="/model.11/Constant_2" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1096256" size="8" />
			<output>
				<port id="0" precision="I64" names="/model.11/Constant_2_output_0" />
			</output>
		</layer>
		<layer id="514" name="Constant_291499" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1096224" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="515" name="/model.11/Gather_1" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/model.11/Gather_1_output_0" />
			</output>
		</layer>
		<layer id="516" name="/model.11/Cast_2" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.11/Cast_2_output_0" />
			</output>
		</layer>
		<layer id="517" name="/model.11/Constant_3" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1096248" size="4" />
			<output>
				<port id="0" precision="FP32" names="/model.11/Constant_3_output_0" />
			</output>
		</layer>
		<layer id="518" name="/model.11/Mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.11/Cast_3_output_0,/model.11/Mul_1_output_0" />
			</output>
		</layer>
		<layer id="519" name="/model.11/Floor_1" type="Floor" version="opset1">
			<input>
				<port id="0" precision="FP32" />
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.11/Floor_1_output_0" />
			</output>
		</layer>
		<layer id="520" name="Constant_119" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1096224" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_223">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="521" name="/model.11/Unsqueeze_1" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.11/Unsqueeze_1_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="522" name="/model.11/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.11/Concat_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="523" name="/model.11/Cast_4" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/model.11/Cast_4_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="524" name="/model.11/Concat_1" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/model.11/Concat_1_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="525" name="/model.11/Resize" type="Interpolate" version="opset11">
			<data mode="nearest" shape_calculation_mode="sizes" coordinate_transformation_mode="asymmetric" nearest_mode="floor" antialias="false" pads_begin="0, 0, 0, 0" pads_end="0, 0, 0, 0" cube_coeff="-0.75" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.11/Resize_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="526" name="/model.11/Resize/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="7384" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="527" name="/model.11/Resize/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="31100" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="528" name="/model.11/Resize/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="7384" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="529" name="/model.11/Resize/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="31100" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="530" name="/model.11/Resize/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="531" name="/model.12/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.12/Concat_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="532" name="Constant_660966" type="Const" version="opset1">
			<data element_type="i8" shape="64, 256, 1, 1" offset="1096264" size="16384" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="533" name="Convert_660967" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="534" name="Constant_660968" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="1112648" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="535" name="/model.13/cv1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="536" name="/model.13/cv1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="537" name="Reshape_291611" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="1112904" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="538" name="/model.13/cv1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.13/cv1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="539" name="/model.13/cv1/act/HardSwish" type="HSwish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.13/cv1/act/HardSwish_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="540" name="/model.13/cv1/act/HardSwish/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1113160" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="541" name="/model.13/cv1/act/HardSwish/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1113164" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="542" name="/model.13/cv1/act/HardSwish/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1113160" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="543" name="/model.13/cv1/act/HardSwish/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1113164" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="544" name="/model.13/cv1/act/HardSwish/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="545" name="Constant_660970" type="Const" version="opset1">
			<data element_type="i8" shape="64, 64, 1, 1" offset="1113168" size="4096" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="546" name="Convert_660971" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="547" name="Constant_660972" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="1117264" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="548" name="/model.13/m/m.0/cv1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="549" name="/model.13/m/m.0/cv1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="550" name="Reshape_291627" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="1117520" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="551" name="/model.13/m/m.0/cv1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.13/m/m.0/cv1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="552" name="/model.13/m/m.0/cv1/act/HardSwish" type="HSwish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.13/m/m.0/cv1/act/HardSwish_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="553" name="/model.13/m/m.0/cv1/act/HardSwish/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="7384" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="554" name="/model.13/m/m.0/cv1/act/HardSwish/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="44172" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="555" name="/model.13/m/m.0/cv1/act/HardSwish/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="7384" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="556" name="/model.13/m/m.0/cv1/act/HardSwish/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="44172" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="557" name="/model.13/m/m.0/cv1/act/HardSwish/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="558" name="Constant_660974" type="Const" version="opset1">
			<data element_type="i8" shape="64, 64, 3, 3" offset="1117776" size="36864" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="559" name="Convert_660975" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="560" name="Constant_660976" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="1154640" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="561" name="/model.13/m/m.0/cv2/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="562" name="/model.13/m/m.0/cv2/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="563" name="Reshape_291643" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="1154896" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="564" name="/model.13/m/m.0/cv2/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.13/m/m.0/cv2/conv/Conv_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="565" name="/model.13/m/m.0/cv2/act/HardSwish" type="HSwish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.13/m/m.0/cv2/act/HardSwish_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="566" name="/model.13/m/m.0/cv2/act/HardSwish/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1155152" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="567" name="/model.13/m/m.0/cv2/act/HardSwish/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1155156" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="568" name="/model.13/m/m.0/cv2/act/HardSwish/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1155152" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="569" name="/model.13/m/m.0/cv2/act/HardSwish/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1155156" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="570" name="/model.13/m/m.0/cv2/act/HardSwish/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="571" name="Constant_660978" type="Const" version="opset1">
			<data element_type="i8" shape="64, 256, 1, 1" offset="1155160" size="16384" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="572" name="Convert_660979" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="573" name="Constant_660980" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="1171544" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="574" name="/model.13/cv2/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="575" name="/model.13/cv2/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="576" name="Reshape_291659" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="1171800" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="577" name="/model.13/cv2/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.13/cv2/conv/Conv_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="578" name="/model.13/cv2/act/HardSwish" type="HSwish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.13/cv2/act/HardSwish_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="579" name="/model.13/cv2/act/HardSwish/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1155152" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="580" name="/model.13/cv2/act/HardSwish/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1155156" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="581" name="/model.13/cv2/act/HardSwish/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1155152" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="582" name="/model.13/cv2/act/HardSwish/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1155156" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="583" name="/model.13/cv2/act/HardSwish/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="584" name="/model.13/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.13/Concat_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="585" name="Constant_660982" type="Const" version="opset1">
			<data element_type="i8" shape="128, 128, 1, 1" offset="1172056" size="16384" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="586" name="Convert_660983" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="587" name="Constant_660984" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1" offset="1188440" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="588" name="/model.13/cv3/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="589" name="/model.13/cv3/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="590" name="Reshape_291676" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128, 1, 1" offset="1188952" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="591" name="/model.13/cv3/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.13/cv3/conv/Conv_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="592" name="/model.13/cv3/act/HardSwish" type="HSwish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.13/cv3/act/HardSwish_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="593" name="/model.13/cv3/act/HardSwish/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1189464" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="594" name="/model.13/cv3/act/HardSwish/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1189468" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="595" name="/model.13/cv3/act/HardSwish/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1189464" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="596" name="/model.13/cv3/act/HardSwish/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1189468" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="597" name="/model.13/cv3/act/HardSwish/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="598" name="Constant_660986" type="Const" version="opset1">
			<data element_type="i8" shape="64, 128, 1, 1" offset="1189472" size="8192" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="599" name="Convert_660987" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="600" name="Constant_660988" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="1197664" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="601" name="/model.14/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="602" name="/model.14/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="603" name="Reshape_291692" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="1197920" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="604" name="/model.14/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.14/conv/Conv_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="605" name="/model.14/act/HardSwish" type="HSwish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.14/act/HardSwish_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="606" name="/model.14/act/HardSwish/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="61864" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="607" name="/model.14/act/HardSwish/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="61868" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="608" name="/model.14/act/HardSwish/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="61864" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="609" name="/model.14/act/HardSwish/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="61868" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="610" name="/model.14/act/HardSwish/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="611" name="/model.15/Shape_2" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/model.15/Shape_1_output_0,/model.15/Shape_2_output_0,/model.15/Shape_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="612" name="/model.15/Constant_5" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1096224" size="8" />
			<output>
				<port id="0" precision="I64" names="/model.15/Constant_5_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="613" name="/model.15/Constant_6" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1096232" size="8" />
			<output>
				<port id="0" precision="I64" names="/model.15/Constant_6_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="614" name="Broadcast_291724" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1096240" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="615" name="/model.15/Constant_4" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1096224" size="8" />
			<output>
				<port id="0" precision="I64" names="/model.15/Constant_4_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="616" name="/model.15/Slice" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="/model.15/Slice_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="617" name="Constant_296271" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1096232" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="618" name="Constant_296272" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1096224" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="619" name="Gather_296273" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/model.15/Gather_output_0" />
			</output>
		</layer>
		<layer id="620" name="Convert_296274" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.15/Cast_output_0" />
			</output>
		</layer>
		<layer id="621" name="/model.15/Constant_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1096248" size="4" />
			<output>
				<port id="0" precision="FP32" names="/model.15/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="622" name="/model.15/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.15/Cast_1_output_0,/model.15/Mul_output_0" />
			</output>
		</layer>
		<layer id="623" name="/model.15/Floor" type="Floor" version="opset1">
			<input>
				<port id="0" precision="FP32" />
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.15/Floor_output_0" />
			</output>
		</layer>
		<layer id="624" name="Constant_160" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1096224" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_266">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="625" name="/model.15/Unsqueeze" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.15/Unsqueeze_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="626" name="/model.15/Constant_2" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1096256" size="8" />
			<output>
				<port id="0" precision="I64" names="/model.15/Constant_2_output_0" />
			</output>
		</layer>
		<layer id="627" name="Constant_291706" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1096224" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="628" name="/model.15/Gather_1" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64" names="/model.15/Gather_1_output_0" />
			</output>
		</layer>
		<layer id="629" name="/model.15/Cast_2" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.15/Cast_2_output_0" />
			</output>
		</layer>
		<layer id="630" name="/model.15/Constant_3" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1096248" size="4" />
			<output>
				<port id="0" precision="FP32" names="/model.15/Constant_3_output_0" />
			</output>
		</layer>
		<layer id="631" name="/model.15/Mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.15/Cast_3_output_0,/model.15/Mul_1_output_0" />
			</output>
		</layer>
		<layer id="632" name="/model.15/Floor_1" type="Floor" version="opset1">
			<input>
				<port id="0" precision="FP32" />
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.15/Floor_1_output_0" />
			</output>
		</layer>
		<layer id="633" name="Constant_162" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="1096224" size="8" />
			<output>
				<port id="0" precision="I64" names="onnx::Unsqueeze_268">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="634" name="/model.15/Unsqueeze_1" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.15/Unsqueeze_1_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="635" name="/model.15/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.15/Concat_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="636" name="/model.15/Cast_4" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="/model.15/Cast_4_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="637" name="/model.15/Concat_1" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="/model.15/Concat_1_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="638" name="/model.15/Resize" type="Interpolate" version="opset11">
			<data mode="nearest" shape_calculation_mode="sizes" coordinate_transformation_mode="asymmetric" nearest_mode="floor" antialias="false" pads_begin="0, 0, 0, 0" pads_end="0, 0, 0, 0" cube_coeff="-0.75" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.15/Resize_output_0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="639" name="/model.15/Resize/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="61864" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="640" name="/model.15/Resize/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="61868" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="641" name="/model.15/Resize/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="61864" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="642" name="/model.15/Resize/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="61868" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="643" name="/model.15/Resize/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="644" name="/model.16/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.16/Concat_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="645" name="Constant_660990" type="Const" version="opset1">
			<data element_type="i8" shape="32, 128, 1, 1" offset="1198176" size="4096" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="646" name="Convert_660991" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="647" name="Constant_660992" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="1202272" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="648" name="/model.17/cv1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="649" name="/model.17/cv1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="650" name="Reshape_291818" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1" offset="1202400" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="651" name="/model.17/cv1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.17/cv1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="652" name="/model.17/cv1/act/HardSwish" type="HSwish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.17/cv1/act/HardSwish_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="653" name="/model.17/cv1/act/HardSwish/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="7384" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="654" name="/model.17/cv1/act/HardSwish/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1202528" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="655" name="/model.17/cv1/act/HardSwish/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="7384" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="656" name="/model.17/cv1/act/HardSwish/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1202528" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="657" name="/model.17/cv1/act/HardSwish/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="658" name="Constant_660994" type="Const" version="opset1">
			<data element_type="i8" shape="32, 32, 1, 1" offset="1202532" size="1024" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="659" name="Convert_660995" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="660" name="Constant_660996" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="1203556" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="661" name="/model.17/m/m.0/cv1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="662" name="/model.17/m/m.0/cv1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="663" name="Reshape_291834" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1" offset="1203684" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="664" name="/model.17/m/m.0/cv1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.17/m/m.0/cv1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="665" name="/model.17/m/m.0/cv1/act/HardSwish" type="HSwish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.17/m/m.0/cv1/act/HardSwish_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="666" name="/model.17/m/m.0/cv1/act/HardSwish/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="7384" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="667" name="/model.17/m/m.0/cv1/act/HardSwish/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1203812" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="668" name="/model.17/m/m.0/cv1/act/HardSwish/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="7384" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="669" name="/model.17/m/m.0/cv1/act/HardSwish/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1203812" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="670" name="/model.17/m/m.0/cv1/act/HardSwish/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="671" name="Constant_660998" type="Const" version="opset1">
			<data element_type="i8" shape="32, 32, 3, 3" offset="1203816" size="9216" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="672" name="Convert_660999" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="673" name="Constant_661000" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="1213032" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="674" name="/model.17/m/m.0/cv2/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="675" name="/model.17/m/m.0/cv2/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="676" name="Reshape_291850" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1" offset="1213160" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="677" name="/model.17/m/m.0/cv2/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.17/m/m.0/cv2/conv/Conv_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="678" name="/model.17/m/m.0/cv2/act/HardSwish" type="HSwish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.17/m/m.0/cv2/act/HardSwish_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="679" name="/model.17/m/m.0/cv2/act/HardSwish/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1213288" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="680" name="/model.17/m/m.0/cv2/act/HardSwish/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1213292" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="681" name="/model.17/m/m.0/cv2/act/HardSwish/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1213288" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="682" name="/model.17/m/m.0/cv2/act/HardSwish/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1213292" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="683" name="/model.17/m/m.0/cv2/act/HardSwish/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="684" name="Constant_661002" type="Const" version="opset1">
			<data element_type="i8" shape="32, 128, 1, 1" offset="1213296" size="4096" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="685" name="Convert_661003" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="686" name="Constant_661004" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="1217392" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="687" name="/model.17/cv2/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="688" name="/model.17/cv2/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="689" name="Reshape_291866" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1" offset="1217520" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="690" name="/model.17/cv2/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.17/cv2/conv/Conv_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="691" name="/model.17/cv2/act/HardSwish" type="HSwish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.17/cv2/act/HardSwish_output_0">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="692" name="/model.17/cv2/act/HardSwish/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1213288" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="693" name="/model.17/cv2/act/HardSwish/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1213292" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="694" name="/model.17/cv2/act/HardSwish/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1213288" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="695" name="/model.17/cv2/act/HardSwish/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1213292" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="696" name="/model.17/cv2/act/HardSwish/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="697" name="/model.17/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.17/Concat_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="698" name="Constant_661006" type="Const" version="opset1">
			<data element_type="i8" shape="64, 64, 1, 1" offset="1217648" size="4096" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="699" name="Convert_661007" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="700" name="Constant_661008" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="1221744" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="701" name="/model.17/cv3/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="702" name="/model.17/cv3/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="703" name="Reshape_291883" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="1222000" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="704" name="/model.17/cv3/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.17/cv3/conv/Conv_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="705" name="/model.17/cv3/act/HardSwish" type="HSwish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.17/cv3/act/HardSwish_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="706" name="/model.17/cv3/act/HardSwish/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="7384" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="707" name="/model.17/cv3/act/HardSwish/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1222256" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="708" name="/model.17/cv3/act/HardSwish/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="7384" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="709" name="/model.17/cv3/act/HardSwish/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1222256" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="710" name="/model.17/cv3/act/HardSwish/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="711" name="Constant_661010" type="Const" version="opset1">
			<data element_type="i8" shape="64, 64, 3, 3" offset="1222260" size="36864" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="712" name="Convert_661011" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="713" name="Constant_661012" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="1259124" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="714" name="/model.18/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="715" name="/model.18/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="716" name="Reshape_291899" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="1259380" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="717" name="/model.18/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.18/conv/Conv_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="718" name="/model.18/act/HardSwish" type="HSwish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.18/act/HardSwish_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="719" name="/model.18/act/HardSwish/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="61864" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="720" name="/model.18/act/HardSwish/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="61868" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="721" name="/model.18/act/HardSwish/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="61864" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="722" name="/model.18/act/HardSwish/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="61868" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="723" name="/model.18/act/HardSwish/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="724" name="/model.19/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.19/Concat_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="725" name="Constant_661014" type="Const" version="opset1">
			<data element_type="i8" shape="64, 128, 1, 1" offset="1259636" size="8192" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="726" name="Convert_661015" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="727" name="Constant_661016" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="1267828" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="728" name="/model.20/cv1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="729" name="/model.20/cv1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="730" name="Reshape_291916" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="1268084" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="731" name="/model.20/cv1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.20/cv1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="732" name="/model.20/cv1/act/HardSwish" type="HSwish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.20/cv1/act/HardSwish_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="733" name="/model.20/cv1/act/HardSwish/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="7384" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="734" name="/model.20/cv1/act/HardSwish/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1268340" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="735" name="/model.20/cv1/act/HardSwish/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="7384" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="736" name="/model.20/cv1/act/HardSwish/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1268340" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="737" name="/model.20/cv1/act/HardSwish/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="738" name="Constant_661018" type="Const" version="opset1">
			<data element_type="i8" shape="64, 64, 1, 1" offset="1268344" size="4096" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="739" name="Convert_661019" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="740" name="Constant_661020" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="1272440" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="741" name="/model.20/m/m.0/cv1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="742" name="/model.20/m/m.0/cv1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="743" name="Reshape_291932" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="1272696" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="744" name="/model.20/m/m.0/cv1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.20/m/m.0/cv1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="745" name="/model.20/m/m.0/cv1/act/HardSwish" type="HSwish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.20/m/m.0/cv1/act/HardSwish_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="746" name="/model.20/m/m.0/cv1/act/HardSwish/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="7384" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="747" name="/model.20/m/m.0/cv1/act/HardSwish/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1272952" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="748" name="/model.20/m/m.0/cv1/act/HardSwish/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="7384" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="749" name="/model.20/m/m.0/cv1/act/HardSwish/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1272952" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="750" name="/model.20/m/m.0/cv1/act/HardSwish/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="751" name="Constant_661022" type="Const" version="opset1">
			<data element_type="i8" shape="64, 64, 3, 3" offset="1272956" size="36864" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="752" name="Convert_661023" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="753" name="Constant_661024" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="1309820" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="754" name="/model.20/m/m.0/cv2/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="755" name="/model.20/m/m.0/cv2/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="756" name="Reshape_291948" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="1310076" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="757" name="/model.20/m/m.0/cv2/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.20/m/m.0/cv2/conv/Conv_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="758" name="/model.20/m/m.0/cv2/act/HardSwish" type="HSwish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.20/m/m.0/cv2/act/HardSwish_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="759" name="/model.20/m/m.0/cv2/act/HardSwish/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="7384" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="760" name="/model.20/m/m.0/cv2/act/HardSwish/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="12152" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="761" name="/model.20/m/m.0/cv2/act/HardSwish/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="7384" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="762" name="/model.20/m/m.0/cv2/act/HardSwish/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="12152" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="763" name="/model.20/m/m.0/cv2/act/HardSwish/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="764" name="Constant_661026" type="Const" version="opset1">
			<data element_type="i8" shape="64, 128, 1, 1" offset="1310332" size="8192" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="765" name="Convert_661027" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="766" name="Constant_661028" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="1318524" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="767" name="/model.20/cv2/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="768" name="/model.20/cv2/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="769" name="Reshape_291964" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="1318780" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="770" name="/model.20/cv2/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.20/cv2/conv/Conv_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="771" name="/model.20/cv2/act/HardSwish" type="HSwish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.20/cv2/act/HardSwish_output_0">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="772" name="/model.20/cv2/act/HardSwish/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="7384" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="773" name="/model.20/cv2/act/HardSwish/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="12152" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="774" name="/model.20/cv2/act/HardSwish/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="7384" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="775" name="/model.20/cv2/act/HardSwish/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="12152" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="776" name="/model.20/cv2/act/HardSwish/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="777" name="/model.20/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.20/Concat_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="778" name="Constant_661030" type="Const" version="opset1">
			<data element_type="i8" shape="128, 128, 1, 1" offset="1319036" size="16384" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="779" name="Convert_661031" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="780" name="Constant_661032" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1" offset="1335420" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="781" name="/model.20/cv3/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="782" name="/model.20/cv3/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="783" name="Reshape_291981" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128, 1, 1" offset="1335932" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="784" name="/model.20/cv3/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.20/cv3/conv/Conv_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="785" name="/model.20/cv3/act/HardSwish" type="HSwish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.20/cv3/act/HardSwish_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="786" name="/model.20/cv3/act/HardSwish/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="7384" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="787" name="/model.20/cv3/act/HardSwish/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1336444" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="788" name="/model.20/cv3/act/HardSwish/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="7384" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="789" name="/model.20/cv3/act/HardSwish/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1336444" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="790" name="/model.20/cv3/act/HardSwish/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="791" name="Constant_661034" type="Const" version="opset1">
			<data element_type="i8" shape="128, 128, 3, 3" offset="1336448" size="147456" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="792" name="Convert_661035" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="793" name="Constant_661036" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1" offset="1483904" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="794" name="/model.21/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="795" name="/model.21/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="796" name="Reshape_291997" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128, 1, 1" offset="1484416" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="797" name="/model.21/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.21/conv/Conv_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="798" name="/model.21/act/HardSwish" type="HSwish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.21/act/HardSwish_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="799" name="/model.21/act/HardSwish/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="7384" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="800" name="/model.21/act/HardSwish/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1096216" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="801" name="/model.21/act/HardSwish/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="7384" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="802" name="/model.21/act/HardSwish/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1096216" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="803" name="/model.21/act/HardSwish/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="804" name="/model.22/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.22/Concat_output_0">
					<dim>1</dim>
					<dim>256</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="805" name="Constant_661038" type="Const" version="opset1">
			<data element_type="i8" shape="128, 256, 1, 1" offset="1484928" size="32768" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="806" name="Convert_661039" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="807" name="Constant_661040" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1" offset="1517696" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="808" name="/model.23/cv1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="809" name="/model.23/cv1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="810" name="Reshape_292014" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128, 1, 1" offset="1518208" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="811" name="/model.23/cv1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.23/cv1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="812" name="/model.23/cv1/act/HardSwish" type="HSwish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.23/cv1/act/HardSwish_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="813" name="/model.23/cv1/act/HardSwish/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="7384" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="814" name="/model.23/cv1/act/HardSwish/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="12152" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="815" name="/model.23/cv1/act/HardSwish/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="7384" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="816" name="/model.23/cv1/act/HardSwish/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="12152" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="817" name="/model.23/cv1/act/HardSwish/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="818" name="Constant_661042" type="Const" version="opset1">
			<data element_type="i8" shape="128, 128, 1, 1" offset="1518720" size="16384" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="819" name="Convert_661043" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="820" name="Constant_661044" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1" offset="1535104" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="821" name="/model.23/m/m.0/cv1/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="822" name="/model.23/m/m.0/cv1/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="823" name="Reshape_292030" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128, 1, 1" offset="1535616" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="824" name="/model.23/m/m.0/cv1/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.23/m/m.0/cv1/conv/Conv_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="825" name="/model.23/m/m.0/cv1/act/HardSwish" type="HSwish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.23/m/m.0/cv1/act/HardSwish_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="826" name="/model.23/m/m.0/cv1/act/HardSwish/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="7384" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="827" name="/model.23/m/m.0/cv1/act/HardSwish/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1096216" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="828" name="/model.23/m/m.0/cv1/act/HardSwish/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="7384" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="829" name="/model.23/m/m.0/cv1/act/HardSwish/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1096216" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="830" name="/model.23/m/m.0/cv1/act/HardSwish/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="831" name="Constant_661046" type="Const" version="opset1">
			<data element_type="i8" shape="128, 128, 3, 3" offset="1536128" size="147456" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="832" name="Convert_661047" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="833" name="Constant_661048" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1" offset="1683584" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="834" name="/model.23/m/m.0/cv2/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="835" name="/model.23/m/m.0/cv2/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="836" name="Reshape_292046" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128, 1, 1" offset="1684096" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="837" name="/model.23/m/m.0/cv2/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.23/m/m.0/cv2/conv/Conv_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="838" name="/model.23/m/m.0/cv2/act/HardSwish" type="HSwish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.23/m/m.0/cv2/act/HardSwish_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="839" name="/model.23/m/m.0/cv2/act/HardSwish/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1684608" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="840" name="/model.23/m/m.0/cv2/act/HardSwish/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1684612" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="841" name="/model.23/m/m.0/cv2/act/HardSwish/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1684608" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="842" name="/model.23/m/m.0/cv2/act/HardSwish/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1684612" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="843" name="/model.23/m/m.0/cv2/act/HardSwish/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="844" name="Constant_661050" type="Const" version="opset1">
			<data element_type="i8" shape="128, 256, 1, 1" offset="1684616" size="32768" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="845" name="Convert_661051" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="846" name="Constant_661052" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1" offset="1717384" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="847" name="/model.23/cv2/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="848" name="/model.23/cv2/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="849" name="Reshape_292062" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128, 1, 1" offset="1717896" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="850" name="/model.23/cv2/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.23/cv2/conv/Conv_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="851" name="/model.23/cv2/act/HardSwish" type="HSwish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.23/cv2/act/HardSwish_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="852" name="/model.23/cv2/act/HardSwish/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1684608" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="853" name="/model.23/cv2/act/HardSwish/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1684612" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="854" name="/model.23/cv2/act/HardSwish/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1684608" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="855" name="/model.23/cv2/act/HardSwish/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1684612" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="856" name="/model.23/cv2/act/HardSwish/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="857" name="/model.23/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.23/Concat_output_0">
					<dim>1</dim>
					<dim>256</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="858" name="Constant_661054" type="Const" version="opset1">
			<data element_type="i8" shape="256, 256, 1, 1" offset="1718408" size="65536" />
			<output>
				<port id="0" precision="I8">
					<dim>256</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="859" name="Convert_661055" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>256</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="860" name="Constant_661056" type="Const" version="opset1">
			<data element_type="f32" shape="256, 1, 1, 1" offset="1783944" size="1024" />
			<output>
				<port id="0" precision="FP32">
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="861" name="/model.23/cv3/conv/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>256</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>256</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="862" name="/model.23/cv3/conv/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="863" name="Reshape_292079" type="Const" version="opset1">
			<data element_type="f32" shape="1, 256, 1, 1" offset="1784968" size="1024" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="864" name="/model.23/cv3/conv/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.23/cv3/conv/Conv_output_0">
					<dim>1</dim>
					<dim>256</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="865" name="/model.23/cv3/act/HardSwish" type="HSwish" version="opset4">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/model.23/cv3/act/HardSwish_output_0">
					<dim>1</dim>
					<dim>256</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="866" name="/model.23/cv3/act/HardSwish/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1785992" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="867" name="/model.23/cv3/act/HardSwish/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1785996" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="868" name="/model.23/cv3/act/HardSwish/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1785992" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="869" name="/model.23/cv3/act/HardSwish/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1785996" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="870" name="/model.23/cv3/act/HardSwish/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="871" name="Constant_661058" type="Const" version="opset1">
			<data element_type="i8" shape="45, 256, 1, 1" offset="1786000" size="11520" />
			<output>
				<port id="0" precision="I8">
					<dim>45</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="872" name="Convert_661059" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>45</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>45</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="873" name="Constant_661060" type="Const" version="opset1">
			<data element_type="f32" shape="45, 1, 1, 1" offset="1797520" size="180" />
			<output>
				<port id="0" precision="FP32">
					<dim>45</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="874" name="/model.24/m.2/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>45</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>45</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>45</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="875" name="/model.24/m.2/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>45</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>45</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="876" name="Reshape_292125" type="Const" version="opset1">
			<data element_type="f32" shape="1, 45, 1, 1" offset="1797700" size="180" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>45</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="877" name="/model.24/m.2/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>45</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>45</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.24/m.2/Conv_output_0">
					<dim>1</dim>
					<dim>45</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="878" name="Constant_292131" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="1797880" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="879" name="stride_32" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>45</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="stride_32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>45</dim>
				</port>
			</output>
		</layer>
		<layer id="880" name="Constant_661062" type="Const" version="opset1">
			<data element_type="i8" shape="45, 128, 1, 1" offset="1797912" size="5760" />
			<output>
				<port id="0" precision="I8">
					<dim>45</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="881" name="Convert_661063" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>45</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>45</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="882" name="Constant_661064" type="Const" version="opset1">
			<data element_type="f32" shape="45, 1, 1, 1" offset="1803672" size="180" />
			<output>
				<port id="0" precision="FP32">
					<dim>45</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="883" name="/model.24/m.1/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>45</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>45</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>45</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="884" name="/model.24/m.1/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>45</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>45</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="885" name="Reshape_292110" type="Const" version="opset1">
			<data element_type="f32" shape="1, 45, 1, 1" offset="1803852" size="180" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>45</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="886" name="/model.24/m.1/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>45</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>45</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.24/m.1/Conv_output_0">
					<dim>1</dim>
					<dim>45</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="887" name="Constant_292129" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="1797880" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="888" name="stride_16" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>45</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="stride_16">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>45</dim>
				</port>
			</output>
		</layer>
		<layer id="889" name="Constant_661066" type="Const" version="opset1">
			<data element_type="i8" shape="45, 64, 1, 1" offset="1804032" size="2880" />
			<output>
				<port id="0" precision="I8">
					<dim>45</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="890" name="Convert_661067" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>45</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>45</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="891" name="Constant_661068" type="Const" version="opset1">
			<data element_type="f32" shape="45, 1, 1, 1" offset="1806912" size="180" />
			<output>
				<port id="0" precision="FP32">
					<dim>45</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="892" name="/model.24/m.0/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>45</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>45</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>45</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="893" name="/model.24/m.0/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>45</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>45</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="894" name="Reshape_292095" type="Const" version="opset1">
			<data element_type="f32" shape="1, 45, 1, 1" offset="1807092" size="180" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>45</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="895" name="/model.24/m.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>45</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>45</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/model.24/m.0/Conv_output_0">
					<dim>1</dim>
					<dim>45</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="896" name="Constant_292127" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="1797880" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="897" name="stride_8" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>45</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="stride_8">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>45</dim>
				</port>
			</output>
		</layer>
		<layer id="898" name="stride_8/sink_port_0" type="Result" version="opset1" output_names="stride_8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>45</dim>
				</port>
			</input>
		</layer>
		<layer id="899" name="stride_16/sink_port_0" type="Result" version="opset1" output_names="stride_16">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>45</dim>
				</port>
			</input>
		</layer>
		<layer id="900" name="stride_32/sink_port_0" type="Result" version="opset1" output_names="stride_32">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>45</dim>
				</port>
			</input>
		</layer>
	</layers>
	<edges>
		<edge from-layer="0" from-port="0" to-layer="5" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="5" to-port="1" />
		<edge from-layer="2" from-port="0" to-layer="5" to-port="2" />
		<edge from-layer="3" from-port="0" to-layer="5" to-port="3" />
		<edge from-layer="4" from-port="0" to-layer="5" to-port="4" />
		<edge from-layer="5" from-port="5" to-layer="10" to-port="0" />
		<edge from-layer="6" from-port="0" to-layer="7" to-port="0" />
		<edge from-layer="7" from-port="1" to-layer="9" to-port="0" />
		<edge from-layer="8" from-port="0" to-layer="9" to-port="1" />
		<edge from-layer="9" from-port="2" to-layer="10" to-port="1" />
		<edge from-layer="10" from-port="2" to-layer="12" to-port="0" />
		<edge from-layer="11" from-port="0" to-layer="12" to-port="1" />
		<edge from-layer="12" from-port="2" to-layer="13" to-port="0" />
		<edge from-layer="13" from-port="1" to-layer="18" to-port="0" />
		<edge from-layer="14" from-port="0" to-layer="18" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="18" to-port="2" />
		<edge from-layer="16" from-port="0" to-layer="18" to-port="3" />
		<edge from-layer="17" from-port="0" to-layer="18" to-port="4" />
		<edge from-layer="18" from-port="5" to-layer="23" to-port="0" />
		<edge from-layer="19" from-port="0" to-layer="20" to-port="0" />
		<edge from-layer="20" from-port="1" to-layer="22" to-port="0" />
		<edge from-layer="21" from-port="0" to-layer="22" to-port="1" />
		<edge from-layer="22" from-port="2" to-layer="23" to-port="1" />
		<edge from-layer="23" from-port="2" to-layer="25" to-port="0" />
		<edge from-layer="24" from-port="0" to-layer="25" to-port="1" />
		<edge from-layer="25" from-port="2" to-layer="26" to-port="0" />
		<edge from-layer="26" from-port="1" to-layer="31" to-port="0" />
		<edge from-layer="27" from-port="0" to-layer="31" to-port="1" />
		<edge from-layer="28" from-port="0" to-layer="31" to-port="2" />
		<edge from-layer="29" from-port="0" to-layer="31" to-port="3" />
		<edge from-layer="30" from-port="0" to-layer="31" to-port="4" />
		<edge from-layer="31" from-port="5" to-layer="81" to-port="0" />
		<edge from-layer="31" from-port="5" to-layer="36" to-port="0" />
		<edge from-layer="32" from-port="0" to-layer="33" to-port="0" />
		<edge from-layer="33" from-port="1" to-layer="35" to-port="0" />
		<edge from-layer="34" from-port="0" to-layer="35" to-port="1" />
		<edge from-layer="35" from-port="2" to-layer="36" to-port="1" />
		<edge from-layer="36" from-port="2" to-layer="38" to-port="0" />
		<edge from-layer="37" from-port="0" to-layer="38" to-port="1" />
		<edge from-layer="38" from-port="2" to-layer="39" to-port="0" />
		<edge from-layer="39" from-port="1" to-layer="44" to-port="0" />
		<edge from-layer="40" from-port="0" to-layer="44" to-port="1" />
		<edge from-layer="41" from-port="0" to-layer="44" to-port="2" />
		<edge from-layer="42" from-port="0" to-layer="44" to-port="3" />
		<edge from-layer="43" from-port="0" to-layer="44" to-port="4" />
		<edge from-layer="44" from-port="5" to-layer="71" to-port="0" />
		<edge from-layer="44" from-port="5" to-layer="49" to-port="0" />
		<edge from-layer="45" from-port="0" to-layer="46" to-port="0" />
		<edge from-layer="46" from-port="1" to-layer="48" to-port="0" />
		<edge from-layer="47" from-port="0" to-layer="48" to-port="1" />
		<edge from-layer="48" from-port="2" to-layer="49" to-port="1" />
		<edge from-layer="49" from-port="2" to-layer="51" to-port="0" />
		<edge from-layer="50" from-port="0" to-layer="51" to-port="1" />
		<edge from-layer="51" from-port="2" to-layer="52" to-port="0" />
		<edge from-layer="52" from-port="1" to-layer="57" to-port="0" />
		<edge from-layer="53" from-port="0" to-layer="57" to-port="1" />
		<edge from-layer="54" from-port="0" to-layer="57" to-port="2" />
		<edge from-layer="55" from-port="0" to-layer="57" to-port="3" />
		<edge from-layer="56" from-port="0" to-layer="57" to-port="4" />
		<edge from-layer="57" from-port="5" to-layer="62" to-port="0" />
		<edge from-layer="58" from-port="0" to-layer="59" to-port="0" />
		<edge from-layer="59" from-port="1" to-layer="61" to-port="0" />
		<edge from-layer="60" from-port="0" to-layer="61" to-port="1" />
		<edge from-layer="61" from-port="2" to-layer="62" to-port="1" />
		<edge from-layer="62" from-port="2" to-layer="64" to-port="0" />
		<edge from-layer="63" from-port="0" to-layer="64" to-port="1" />
		<edge from-layer="64" from-port="2" to-layer="65" to-port="0" />
		<edge from-layer="65" from-port="1" to-layer="70" to-port="0" />
		<edge from-layer="66" from-port="0" to-layer="70" to-port="1" />
		<edge from-layer="67" from-port="0" to-layer="70" to-port="2" />
		<edge from-layer="68" from-port="0" to-layer="70" to-port="3" />
		<edge from-layer="69" from-port="0" to-layer="70" to-port="4" />
		<edge from-layer="70" from-port="5" to-layer="71" to-port="1" />
		<edge from-layer="71" from-port="2" to-layer="76" to-port="0" />
		<edge from-layer="72" from-port="0" to-layer="76" to-port="1" />
		<edge from-layer="73" from-port="0" to-layer="76" to-port="2" />
		<edge from-layer="74" from-port="0" to-layer="76" to-port="3" />
		<edge from-layer="75" from-port="0" to-layer="76" to-port="4" />
		<edge from-layer="76" from-port="5" to-layer="90" to-port="0" />
		<edge from-layer="77" from-port="0" to-layer="78" to-port="0" />
		<edge from-layer="78" from-port="1" to-layer="80" to-port="0" />
		<edge from-layer="79" from-port="0" to-layer="80" to-port="1" />
		<edge from-layer="80" from-port="2" to-layer="81" to-port="1" />
		<edge from-layer="81" from-port="2" to-layer="83" to-port="0" />
		<edge from-layer="82" from-port="0" to-layer="83" to-port="1" />
		<edge from-layer="83" from-port="2" to-layer="84" to-port="0" />
		<edge from-layer="84" from-port="1" to-layer="89" to-port="0" />
		<edge from-layer="85" from-port="0" to-layer="89" to-port="1" />
		<edge from-layer="86" from-port="0" to-layer="89" to-port="2" />
		<edge from-layer="87" from-port="0" to-layer="89" to-port="3" />
		<edge from-layer="88" from-port="0" to-layer="89" to-port="4" />
		<edge from-layer="89" from-port="5" to-layer="90" to-port="1" />
		<edge from-layer="90" from-port="2" to-layer="95" to-port="0" />
		<edge from-layer="91" from-port="0" to-layer="92" to-port="0" />
		<edge from-layer="92" from-port="1" to-layer="94" to-port="0" />
		<edge from-layer="93" from-port="0" to-layer="94" to-port="1" />
		<edge from-layer="94" from-port="2" to-layer="95" to-port="1" />
		<edge from-layer="95" from-port="2" to-layer="97" to-port="0" />
		<edge from-layer="96" from-port="0" to-layer="97" to-port="1" />
		<edge from-layer="97" from-port="2" to-layer="98" to-port="0" />
		<edge from-layer="98" from-port="1" to-layer="103" to-port="0" />
		<edge from-layer="99" from-port="0" to-layer="103" to-port="1" />
		<edge from-layer="100" from-port="0" to-layer="103" to-port="2" />
		<edge from-layer="101" from-port="0" to-layer="103" to-port="3" />
		<edge from-layer="102" from-port="0" to-layer="103" to-port="4" />
		<edge from-layer="103" from-port="5" to-layer="108" to-port="0" />
		<edge from-layer="104" from-port="0" to-layer="105" to-port="0" />
		<edge from-layer="105" from-port="1" to-layer="107" to-port="0" />
		<edge from-layer="106" from-port="0" to-layer="107" to-port="1" />
		<edge from-layer="107" from-port="2" to-layer="108" to-port="1" />
		<edge from-layer="108" from-port="2" to-layer="110" to-port="0" />
		<edge from-layer="109" from-port="0" to-layer="110" to-port="1" />
		<edge from-layer="110" from-port="2" to-layer="111" to-port="0" />
		<edge from-layer="111" from-port="1" to-layer="116" to-port="0" />
		<edge from-layer="112" from-port="0" to-layer="116" to-port="1" />
		<edge from-layer="113" from-port="0" to-layer="116" to-port="2" />
		<edge from-layer="114" from-port="0" to-layer="116" to-port="3" />
		<edge from-layer="115" from-port="0" to-layer="116" to-port="4" />
		<edge from-layer="116" from-port="5" to-layer="198" to-port="0" />
		<edge from-layer="116" from-port="5" to-layer="121" to-port="0" />
		<edge from-layer="117" from-port="0" to-layer="118" to-port="0" />
		<edge from-layer="118" from-port="1" to-layer="120" to-port="0" />
		<edge from-layer="119" from-port="0" to-layer="120" to-port="1" />
		<edge from-layer="120" from-port="2" to-layer="121" to-port="1" />
		<edge from-layer="121" from-port="2" to-layer="123" to-port="0" />
		<edge from-layer="122" from-port="0" to-layer="123" to-port="1" />
		<edge from-layer="123" from-port="2" to-layer="124" to-port="0" />
		<edge from-layer="124" from-port="1" to-layer="129" to-port="0" />
		<edge from-layer="125" from-port="0" to-layer="129" to-port="1" />
		<edge from-layer="126" from-port="0" to-layer="129" to-port="2" />
		<edge from-layer="127" from-port="0" to-layer="129" to-port="3" />
		<edge from-layer="128" from-port="0" to-layer="129" to-port="4" />
		<edge from-layer="129" from-port="5" to-layer="156" to-port="0" />
		<edge from-layer="129" from-port="5" to-layer="134" to-port="0" />
		<edge from-layer="130" from-port="0" to-layer="131" to-port="0" />
		<edge from-layer="131" from-port="1" to-layer="133" to-port="0" />
		<edge from-layer="132" from-port="0" to-layer="133" to-port="1" />
		<edge from-layer="133" from-port="2" to-layer="134" to-port="1" />
		<edge from-layer="134" from-port="2" to-layer="136" to-port="0" />
		<edge from-layer="135" from-port="0" to-layer="136" to-port="1" />
		<edge from-layer="136" from-port="2" to-layer="137" to-port="0" />
		<edge from-layer="137" from-port="1" to-layer="142" to-port="0" />
		<edge from-layer="138" from-port="0" to-layer="142" to-port="1" />
		<edge from-layer="139" from-port="0" to-layer="142" to-port="2" />
		<edge from-layer="140" from-port="0" to-layer="142" to-port="3" />
		<edge from-layer="141" from-port="0" to-layer="142" to-port="4" />
		<edge from-layer="142" from-port="5" to-layer="147" to-port="0" />
		<edge from-layer="143" from-port="0" to-layer="144" to-port="0" />
		<edge from-layer="144" from-port="1" to-layer="146" to-port="0" />
		<edge from-layer="145" from-port="0" to-layer="146" to-port="1" />
		<edge from-layer="146" from-port="2" to-layer="147" to-port="1" />
		<edge from-layer="147" from-port="2" to-layer="149" to-port="0" />
		<edge from-layer="148" from-port="0" to-layer="149" to-port="1" />
		<edge from-layer="149" from-port="2" to-layer="150" to-port="0" />
		<edge from-layer="150" from-port="1" to-layer="155" to-port="0" />
		<edge from-layer="151" from-port="0" to-layer="155" to-port="1" />
		<edge from-layer="152" from-port="0" to-layer="155" to-port="2" />
		<edge from-layer="153" from-port="0" to-layer="155" to-port="3" />
		<edge from-layer="154" from-port="0" to-layer="155" to-port="4" />
		<edge from-layer="155" from-port="5" to-layer="156" to-port="1" />
		<edge from-layer="156" from-port="2" to-layer="161" to-port="0" />
		<edge from-layer="157" from-port="0" to-layer="161" to-port="1" />
		<edge from-layer="158" from-port="0" to-layer="161" to-port="2" />
		<edge from-layer="159" from-port="0" to-layer="161" to-port="3" />
		<edge from-layer="160" from-port="0" to-layer="161" to-port="4" />
		<edge from-layer="161" from-port="5" to-layer="188" to-port="0" />
		<edge from-layer="161" from-port="5" to-layer="166" to-port="0" />
		<edge from-layer="162" from-port="0" to-layer="163" to-port="0" />
		<edge from-layer="163" from-port="1" to-layer="165" to-port="0" />
		<edge from-layer="164" from-port="0" to-layer="165" to-port="1" />
		<edge from-layer="165" from-port="2" to-layer="166" to-port="1" />
		<edge from-layer="166" from-port="2" to-layer="168" to-port="0" />
		<edge from-layer="167" from-port="0" to-layer="168" to-port="1" />
		<edge from-layer="168" from-port="2" to-layer="169" to-port="0" />
		<edge from-layer="169" from-port="1" to-layer="174" to-port="0" />
		<edge from-layer="170" from-port="0" to-layer="174" to-port="1" />
		<edge from-layer="171" from-port="0" to-layer="174" to-port="2" />
		<edge from-layer="172" from-port="0" to-layer="174" to-port="3" />
		<edge from-layer="173" from-port="0" to-layer="174" to-port="4" />
		<edge from-layer="174" from-port="5" to-layer="179" to-port="0" />
		<edge from-layer="175" from-port="0" to-layer="176" to-port="0" />
		<edge from-layer="176" from-port="1" to-layer="178" to-port="0" />
		<edge from-layer="177" from-port="0" to-layer="178" to-port="1" />
		<edge from-layer="178" from-port="2" to-layer="179" to-port="1" />
		<edge from-layer="179" from-port="2" to-layer="181" to-port="0" />
		<edge from-layer="180" from-port="0" to-layer="181" to-port="1" />
		<edge from-layer="181" from-port="2" to-layer="182" to-port="0" />
		<edge from-layer="182" from-port="1" to-layer="187" to-port="0" />
		<edge from-layer="183" from-port="0" to-layer="187" to-port="1" />
		<edge from-layer="184" from-port="0" to-layer="187" to-port="2" />
		<edge from-layer="185" from-port="0" to-layer="187" to-port="3" />
		<edge from-layer="186" from-port="0" to-layer="187" to-port="4" />
		<edge from-layer="187" from-port="5" to-layer="188" to-port="1" />
		<edge from-layer="188" from-port="2" to-layer="193" to-port="0" />
		<edge from-layer="189" from-port="0" to-layer="193" to-port="1" />
		<edge from-layer="190" from-port="0" to-layer="193" to-port="2" />
		<edge from-layer="191" from-port="0" to-layer="193" to-port="3" />
		<edge from-layer="192" from-port="0" to-layer="193" to-port="4" />
		<edge from-layer="193" from-port="5" to-layer="207" to-port="0" />
		<edge from-layer="194" from-port="0" to-layer="195" to-port="0" />
		<edge from-layer="195" from-port="1" to-layer="197" to-port="0" />
		<edge from-layer="196" from-port="0" to-layer="197" to-port="1" />
		<edge from-layer="197" from-port="2" to-layer="198" to-port="1" />
		<edge from-layer="198" from-port="2" to-layer="200" to-port="0" />
		<edge from-layer="199" from-port="0" to-layer="200" to-port="1" />
		<edge from-layer="200" from-port="2" to-layer="201" to-port="0" />
		<edge from-layer="201" from-port="1" to-layer="206" to-port="0" />
		<edge from-layer="202" from-port="0" to-layer="206" to-port="1" />
		<edge from-layer="203" from-port="0" to-layer="206" to-port="2" />
		<edge from-layer="204" from-port="0" to-layer="206" to-port="3" />
		<edge from-layer="205" from-port="0" to-layer="206" to-port="4" />
		<edge from-layer="206" from-port="5" to-layer="207" to-port="1" />
		<edge from-layer="207" from-port="2" to-layer="212" to-port="0" />
		<edge from-layer="208" from-port="0" to-layer="209" to-port="0" />
		<edge from-layer="209" from-port="1" to-layer="211" to-port="0" />
		<edge from-layer="210" from-port="0" to-layer="211" to-port="1" />
		<edge from-layer="211" from-port="2" to-layer="212" to-port="1" />
		<edge from-layer="212" from-port="2" to-layer="214" to-port="0" />
		<edge from-layer="213" from-port="0" to-layer="214" to-port="1" />
		<edge from-layer="214" from-port="2" to-layer="215" to-port="0" />
		<edge from-layer="215" from-port="1" to-layer="220" to-port="0" />
		<edge from-layer="216" from-port="0" to-layer="220" to-port="1" />
		<edge from-layer="217" from-port="0" to-layer="220" to-port="2" />
		<edge from-layer="218" from-port="0" to-layer="220" to-port="3" />
		<edge from-layer="219" from-port="0" to-layer="220" to-port="4" />
		<edge from-layer="220" from-port="5" to-layer="225" to-port="0" />
		<edge from-layer="220" from-port="5" to-layer="644" to-port="1" />
		<edge from-layer="221" from-port="0" to-layer="222" to-port="0" />
		<edge from-layer="222" from-port="1" to-layer="224" to-port="0" />
		<edge from-layer="223" from-port="0" to-layer="224" to-port="1" />
		<edge from-layer="224" from-port="2" to-layer="225" to-port="1" />
		<edge from-layer="225" from-port="2" to-layer="227" to-port="0" />
		<edge from-layer="226" from-port="0" to-layer="227" to-port="1" />
		<edge from-layer="227" from-port="2" to-layer="228" to-port="0" />
		<edge from-layer="228" from-port="1" to-layer="233" to-port="0" />
		<edge from-layer="229" from-port="0" to-layer="233" to-port="1" />
		<edge from-layer="230" from-port="0" to-layer="233" to-port="2" />
		<edge from-layer="231" from-port="0" to-layer="233" to-port="3" />
		<edge from-layer="232" from-port="0" to-layer="233" to-port="4" />
		<edge from-layer="233" from-port="5" to-layer="238" to-port="0" />
		<edge from-layer="233" from-port="5" to-layer="347" to-port="0" />
		<edge from-layer="234" from-port="0" to-layer="235" to-port="0" />
		<edge from-layer="235" from-port="1" to-layer="237" to-port="0" />
		<edge from-layer="236" from-port="0" to-layer="237" to-port="1" />
		<edge from-layer="237" from-port="2" to-layer="238" to-port="1" />
		<edge from-layer="238" from-port="2" to-layer="240" to-port="0" />
		<edge from-layer="239" from-port="0" to-layer="240" to-port="1" />
		<edge from-layer="240" from-port="2" to-layer="241" to-port="0" />
		<edge from-layer="241" from-port="1" to-layer="246" to-port="0" />
		<edge from-layer="242" from-port="0" to-layer="246" to-port="1" />
		<edge from-layer="243" from-port="0" to-layer="246" to-port="2" />
		<edge from-layer="244" from-port="0" to-layer="246" to-port="3" />
		<edge from-layer="245" from-port="0" to-layer="246" to-port="4" />
		<edge from-layer="246" from-port="5" to-layer="273" to-port="0" />
		<edge from-layer="246" from-port="5" to-layer="251" to-port="0" />
		<edge from-layer="247" from-port="0" to-layer="248" to-port="0" />
		<edge from-layer="248" from-port="1" to-layer="250" to-port="0" />
		<edge from-layer="249" from-port="0" to-layer="250" to-port="1" />
		<edge from-layer="250" from-port="2" to-layer="251" to-port="1" />
		<edge from-layer="251" from-port="2" to-layer="253" to-port="0" />
		<edge from-layer="252" from-port="0" to-layer="253" to-port="1" />
		<edge from-layer="253" from-port="2" to-layer="254" to-port="0" />
		<edge from-layer="254" from-port="1" to-layer="259" to-port="0" />
		<edge from-layer="255" from-port="0" to-layer="259" to-port="1" />
		<edge from-layer="256" from-port="0" to-layer="259" to-port="2" />
		<edge from-layer="257" from-port="0" to-layer="259" to-port="3" />
		<edge from-layer="258" from-port="0" to-layer="259" to-port="4" />
		<edge from-layer="259" from-port="5" to-layer="264" to-port="0" />
		<edge from-layer="260" from-port="0" to-layer="261" to-port="0" />
		<edge from-layer="261" from-port="1" to-layer="263" to-port="0" />
		<edge from-layer="262" from-port="0" to-layer="263" to-port="1" />
		<edge from-layer="263" from-port="2" to-layer="264" to-port="1" />
		<edge from-layer="264" from-port="2" to-layer="266" to-port="0" />
		<edge from-layer="265" from-port="0" to-layer="266" to-port="1" />
		<edge from-layer="266" from-port="2" to-layer="267" to-port="0" />
		<edge from-layer="267" from-port="1" to-layer="272" to-port="0" />
		<edge from-layer="268" from-port="0" to-layer="272" to-port="1" />
		<edge from-layer="269" from-port="0" to-layer="272" to-port="2" />
		<edge from-layer="270" from-port="0" to-layer="272" to-port="3" />
		<edge from-layer="271" from-port="0" to-layer="272" to-port="4" />
		<edge from-layer="272" from-port="5" to-layer="273" to-port="1" />
		<edge from-layer="273" from-port="2" to-layer="278" to-port="0" />
		<edge from-layer="274" from-port="0" to-layer="278" to-port="1" />
		<edge from-layer="275" from-port="0" to-layer="278" to-port="2" />
		<edge from-layer="276" from-port="0" to-layer="278" to-port="3" />
		<edge from-layer="277" from-port="0" to-layer="278" to-port="4" />
		<edge from-layer="278" from-port="5" to-layer="283" to-port="0" />
		<edge from-layer="278" from-port="5" to-layer="305" to-port="0" />
		<edge from-layer="279" from-port="0" to-layer="280" to-port="0" />
		<edge from-layer="280" from-port="1" to-layer="282" to-port="0" />
		<edge from-layer="281" from-port="0" to-layer="282" to-port="1" />
		<edge from-layer="282" from-port="2" to-layer="283" to-port="1" />
		<edge from-layer="283" from-port="2" to-layer="285" to-port="0" />
		<edge from-layer="284" from-port="0" to-layer="285" to-port="1" />
		<edge from-layer="285" from-port="2" to-layer="286" to-port="0" />
		<edge from-layer="286" from-port="1" to-layer="291" to-port="0" />
		<edge from-layer="287" from-port="0" to-layer="291" to-port="1" />
		<edge from-layer="288" from-port="0" to-layer="291" to-port="2" />
		<edge from-layer="289" from-port="0" to-layer="291" to-port="3" />
		<edge from-layer="290" from-port="0" to-layer="291" to-port="4" />
		<edge from-layer="291" from-port="5" to-layer="296" to-port="0" />
		<edge from-layer="292" from-port="0" to-layer="293" to-port="0" />
		<edge from-layer="293" from-port="1" to-layer="295" to-port="0" />
		<edge from-layer="294" from-port="0" to-layer="295" to-port="1" />
		<edge from-layer="295" from-port="2" to-layer="296" to-port="1" />
		<edge from-layer="296" from-port="2" to-layer="298" to-port="0" />
		<edge from-layer="297" from-port="0" to-layer="298" to-port="1" />
		<edge from-layer="298" from-port="2" to-layer="299" to-port="0" />
		<edge from-layer="299" from-port="1" to-layer="304" to-port="0" />
		<edge from-layer="300" from-port="0" to-layer="304" to-port="1" />
		<edge from-layer="301" from-port="0" to-layer="304" to-port="2" />
		<edge from-layer="302" from-port="0" to-layer="304" to-port="3" />
		<edge from-layer="303" from-port="0" to-layer="304" to-port="4" />
		<edge from-layer="304" from-port="5" to-layer="305" to-port="1" />
		<edge from-layer="305" from-port="2" to-layer="310" to-port="0" />
		<edge from-layer="306" from-port="0" to-layer="310" to-port="1" />
		<edge from-layer="307" from-port="0" to-layer="310" to-port="2" />
		<edge from-layer="308" from-port="0" to-layer="310" to-port="3" />
		<edge from-layer="309" from-port="0" to-layer="310" to-port="4" />
		<edge from-layer="310" from-port="5" to-layer="315" to-port="0" />
		<edge from-layer="310" from-port="5" to-layer="337" to-port="0" />
		<edge from-layer="311" from-port="0" to-layer="312" to-port="0" />
		<edge from-layer="312" from-port="1" to-layer="314" to-port="0" />
		<edge from-layer="313" from-port="0" to-layer="314" to-port="1" />
		<edge from-layer="314" from-port="2" to-layer="315" to-port="1" />
		<edge from-layer="315" from-port="2" to-layer="317" to-port="0" />
		<edge from-layer="316" from-port="0" to-layer="317" to-port="1" />
		<edge from-layer="317" from-port="2" to-layer="318" to-port="0" />
		<edge from-layer="318" from-port="1" to-layer="323" to-port="0" />
		<edge from-layer="319" from-port="0" to-layer="323" to-port="1" />
		<edge from-layer="320" from-port="0" to-layer="323" to-port="2" />
		<edge from-layer="321" from-port="0" to-layer="323" to-port="3" />
		<edge from-layer="322" from-port="0" to-layer="323" to-port="4" />
		<edge from-layer="323" from-port="5" to-layer="328" to-port="0" />
		<edge from-layer="324" from-port="0" to-layer="325" to-port="0" />
		<edge from-layer="325" from-port="1" to-layer="327" to-port="0" />
		<edge from-layer="326" from-port="0" to-layer="327" to-port="1" />
		<edge from-layer="327" from-port="2" to-layer="328" to-port="1" />
		<edge from-layer="328" from-port="2" to-layer="330" to-port="0" />
		<edge from-layer="329" from-port="0" to-layer="330" to-port="1" />
		<edge from-layer="330" from-port="2" to-layer="331" to-port="0" />
		<edge from-layer="331" from-port="1" to-layer="336" to-port="0" />
		<edge from-layer="332" from-port="0" to-layer="336" to-port="1" />
		<edge from-layer="333" from-port="0" to-layer="336" to-port="2" />
		<edge from-layer="334" from-port="0" to-layer="336" to-port="3" />
		<edge from-layer="335" from-port="0" to-layer="336" to-port="4" />
		<edge from-layer="336" from-port="5" to-layer="337" to-port="1" />
		<edge from-layer="337" from-port="2" to-layer="342" to-port="0" />
		<edge from-layer="338" from-port="0" to-layer="342" to-port="1" />
		<edge from-layer="339" from-port="0" to-layer="342" to-port="2" />
		<edge from-layer="340" from-port="0" to-layer="342" to-port="3" />
		<edge from-layer="341" from-port="0" to-layer="342" to-port="4" />
		<edge from-layer="342" from-port="5" to-layer="356" to-port="0" />
		<edge from-layer="343" from-port="0" to-layer="344" to-port="0" />
		<edge from-layer="344" from-port="1" to-layer="346" to-port="0" />
		<edge from-layer="345" from-port="0" to-layer="346" to-port="1" />
		<edge from-layer="346" from-port="2" to-layer="347" to-port="1" />
		<edge from-layer="347" from-port="2" to-layer="349" to-port="0" />
		<edge from-layer="348" from-port="0" to-layer="349" to-port="1" />
		<edge from-layer="349" from-port="2" to-layer="350" to-port="0" />
		<edge from-layer="350" from-port="1" to-layer="355" to-port="0" />
		<edge from-layer="351" from-port="0" to-layer="355" to-port="1" />
		<edge from-layer="352" from-port="0" to-layer="355" to-port="2" />
		<edge from-layer="353" from-port="0" to-layer="355" to-port="3" />
		<edge from-layer="354" from-port="0" to-layer="355" to-port="4" />
		<edge from-layer="355" from-port="5" to-layer="356" to-port="1" />
		<edge from-layer="356" from-port="2" to-layer="361" to-port="0" />
		<edge from-layer="357" from-port="0" to-layer="358" to-port="0" />
		<edge from-layer="358" from-port="1" to-layer="360" to-port="0" />
		<edge from-layer="359" from-port="0" to-layer="360" to-port="1" />
		<edge from-layer="360" from-port="2" to-layer="361" to-port="1" />
		<edge from-layer="361" from-port="2" to-layer="363" to-port="0" />
		<edge from-layer="362" from-port="0" to-layer="363" to-port="1" />
		<edge from-layer="363" from-port="2" to-layer="364" to-port="0" />
		<edge from-layer="364" from-port="1" to-layer="369" to-port="0" />
		<edge from-layer="365" from-port="0" to-layer="369" to-port="1" />
		<edge from-layer="366" from-port="0" to-layer="369" to-port="2" />
		<edge from-layer="367" from-port="0" to-layer="369" to-port="3" />
		<edge from-layer="368" from-port="0" to-layer="369" to-port="4" />
		<edge from-layer="369" from-port="5" to-layer="531" to-port="1" />
		<edge from-layer="369" from-port="5" to-layer="374" to-port="0" />
		<edge from-layer="370" from-port="0" to-layer="371" to-port="0" />
		<edge from-layer="371" from-port="1" to-layer="373" to-port="0" />
		<edge from-layer="372" from-port="0" to-layer="373" to-port="1" />
		<edge from-layer="373" from-port="2" to-layer="374" to-port="1" />
		<edge from-layer="374" from-port="2" to-layer="376" to-port="0" />
		<edge from-layer="375" from-port="0" to-layer="376" to-port="1" />
		<edge from-layer="376" from-port="2" to-layer="377" to-port="0" />
		<edge from-layer="377" from-port="1" to-layer="382" to-port="0" />
		<edge from-layer="378" from-port="0" to-layer="382" to-port="1" />
		<edge from-layer="379" from-port="0" to-layer="382" to-port="2" />
		<edge from-layer="380" from-port="0" to-layer="382" to-port="3" />
		<edge from-layer="381" from-port="0" to-layer="382" to-port="4" />
		<edge from-layer="382" from-port="5" to-layer="387" to-port="0" />
		<edge from-layer="382" from-port="5" to-layer="432" to-port="0" />
		<edge from-layer="383" from-port="0" to-layer="384" to-port="0" />
		<edge from-layer="384" from-port="1" to-layer="386" to-port="0" />
		<edge from-layer="385" from-port="0" to-layer="386" to-port="1" />
		<edge from-layer="386" from-port="2" to-layer="387" to-port="1" />
		<edge from-layer="387" from-port="2" to-layer="389" to-port="0" />
		<edge from-layer="388" from-port="0" to-layer="389" to-port="1" />
		<edge from-layer="389" from-port="2" to-layer="390" to-port="0" />
		<edge from-layer="390" from-port="1" to-layer="395" to-port="0" />
		<edge from-layer="391" from-port="0" to-layer="395" to-port="1" />
		<edge from-layer="392" from-port="0" to-layer="395" to-port="2" />
		<edge from-layer="393" from-port="0" to-layer="395" to-port="3" />
		<edge from-layer="394" from-port="0" to-layer="395" to-port="4" />
		<edge from-layer="395" from-port="5" to-layer="400" to-port="0" />
		<edge from-layer="395" from-port="5" to-layer="422" to-port="0" />
		<edge from-layer="396" from-port="0" to-layer="397" to-port="0" />
		<edge from-layer="397" from-port="1" to-layer="399" to-port="0" />
		<edge from-layer="398" from-port="0" to-layer="399" to-port="1" />
		<edge from-layer="399" from-port="2" to-layer="400" to-port="1" />
		<edge from-layer="400" from-port="2" to-layer="402" to-port="0" />
		<edge from-layer="401" from-port="0" to-layer="402" to-port="1" />
		<edge from-layer="402" from-port="2" to-layer="403" to-port="0" />
		<edge from-layer="403" from-port="1" to-layer="408" to-port="0" />
		<edge from-layer="404" from-port="0" to-layer="408" to-port="1" />
		<edge from-layer="405" from-port="0" to-layer="408" to-port="2" />
		<edge from-layer="406" from-port="0" to-layer="408" to-port="3" />
		<edge from-layer="407" from-port="0" to-layer="408" to-port="4" />
		<edge from-layer="408" from-port="5" to-layer="413" to-port="0" />
		<edge from-layer="409" from-port="0" to-layer="410" to-port="0" />
		<edge from-layer="410" from-port="1" to-layer="412" to-port="0" />
		<edge from-layer="411" from-port="0" to-layer="412" to-port="1" />
		<edge from-layer="412" from-port="2" to-layer="413" to-port="1" />
		<edge from-layer="413" from-port="2" to-layer="415" to-port="0" />
		<edge from-layer="414" from-port="0" to-layer="415" to-port="1" />
		<edge from-layer="415" from-port="2" to-layer="416" to-port="0" />
		<edge from-layer="416" from-port="1" to-layer="421" to-port="0" />
		<edge from-layer="417" from-port="0" to-layer="421" to-port="1" />
		<edge from-layer="418" from-port="0" to-layer="421" to-port="2" />
		<edge from-layer="419" from-port="0" to-layer="421" to-port="3" />
		<edge from-layer="420" from-port="0" to-layer="421" to-port="4" />
		<edge from-layer="421" from-port="5" to-layer="422" to-port="1" />
		<edge from-layer="422" from-port="2" to-layer="427" to-port="0" />
		<edge from-layer="423" from-port="0" to-layer="427" to-port="1" />
		<edge from-layer="424" from-port="0" to-layer="427" to-port="2" />
		<edge from-layer="425" from-port="0" to-layer="427" to-port="3" />
		<edge from-layer="426" from-port="0" to-layer="427" to-port="4" />
		<edge from-layer="427" from-port="5" to-layer="441" to-port="0" />
		<edge from-layer="428" from-port="0" to-layer="429" to-port="0" />
		<edge from-layer="429" from-port="1" to-layer="431" to-port="0" />
		<edge from-layer="430" from-port="0" to-layer="431" to-port="1" />
		<edge from-layer="431" from-port="2" to-layer="432" to-port="1" />
		<edge from-layer="432" from-port="2" to-layer="434" to-port="0" />
		<edge from-layer="433" from-port="0" to-layer="434" to-port="1" />
		<edge from-layer="434" from-port="2" to-layer="435" to-port="0" />
		<edge from-layer="435" from-port="1" to-layer="440" to-port="0" />
		<edge from-layer="436" from-port="0" to-layer="440" to-port="1" />
		<edge from-layer="437" from-port="0" to-layer="440" to-port="2" />
		<edge from-layer="438" from-port="0" to-layer="440" to-port="3" />
		<edge from-layer="439" from-port="0" to-layer="440" to-port="4" />
		<edge from-layer="440" from-port="5" to-layer="441" to-port="1" />
		<edge from-layer="441" from-port="2" to-layer="446" to-port="0" />
		<edge from-layer="442" from-port="0" to-layer="443" to-port="0" />
		<edge from-layer="443" from-port="1" to-layer="445" to-port="0" />
		<edge from-layer="444" from-port="0" to-layer="445" to-port="1" />
		<edge from-layer="445" from-port="2" to-layer="446" to-port="1" />
		<edge from-layer="446" from-port="2" to-layer="448" to-port="0" />
		<edge from-layer="447" from-port="0" to-layer="448" to-port="1" />
		<edge from-layer="448" from-port="2" to-layer="449" to-port="0" />
		<edge from-layer="449" from-port="1" to-layer="454" to-port="0" />
		<edge from-layer="450" from-port="0" to-layer="454" to-port="1" />
		<edge from-layer="451" from-port="0" to-layer="454" to-port="2" />
		<edge from-layer="452" from-port="0" to-layer="454" to-port="3" />
		<edge from-layer="453" from-port="0" to-layer="454" to-port="4" />
		<edge from-layer="454" from-port="5" to-layer="459" to-port="0" />
		<edge from-layer="455" from-port="0" to-layer="456" to-port="0" />
		<edge from-layer="456" from-port="1" to-layer="458" to-port="0" />
		<edge from-layer="457" from-port="0" to-layer="458" to-port="1" />
		<edge from-layer="458" from-port="2" to-layer="459" to-port="1" />
		<edge from-layer="459" from-port="2" to-layer="461" to-port="0" />
		<edge from-layer="460" from-port="0" to-layer="461" to-port="1" />
		<edge from-layer="461" from-port="2" to-layer="462" to-port="0" />
		<edge from-layer="462" from-port="1" to-layer="467" to-port="0" />
		<edge from-layer="463" from-port="0" to-layer="467" to-port="1" />
		<edge from-layer="464" from-port="0" to-layer="467" to-port="2" />
		<edge from-layer="465" from-port="0" to-layer="467" to-port="3" />
		<edge from-layer="466" from-port="0" to-layer="467" to-port="4" />
		<edge from-layer="467" from-port="5" to-layer="471" to-port="0" />
		<edge from-layer="467" from-port="5" to-layer="468" to-port="0" />
		<edge from-layer="468" from-port="1" to-layer="471" to-port="1" />
		<edge from-layer="468" from-port="1" to-layer="469" to-port="0" />
		<edge from-layer="469" from-port="1" to-layer="470" to-port="0" />
		<edge from-layer="469" from-port="1" to-layer="471" to-port="2" />
		<edge from-layer="470" from-port="1" to-layer="471" to-port="3" />
		<edge from-layer="471" from-port="4" to-layer="476" to-port="0" />
		<edge from-layer="472" from-port="0" to-layer="473" to-port="0" />
		<edge from-layer="473" from-port="1" to-layer="475" to-port="0" />
		<edge from-layer="474" from-port="0" to-layer="475" to-port="1" />
		<edge from-layer="475" from-port="2" to-layer="476" to-port="1" />
		<edge from-layer="476" from-port="2" to-layer="478" to-port="0" />
		<edge from-layer="477" from-port="0" to-layer="478" to-port="1" />
		<edge from-layer="478" from-port="2" to-layer="479" to-port="0" />
		<edge from-layer="479" from-port="1" to-layer="484" to-port="0" />
		<edge from-layer="480" from-port="0" to-layer="484" to-port="1" />
		<edge from-layer="481" from-port="0" to-layer="484" to-port="2" />
		<edge from-layer="482" from-port="0" to-layer="484" to-port="3" />
		<edge from-layer="483" from-port="0" to-layer="484" to-port="4" />
		<edge from-layer="484" from-port="5" to-layer="489" to-port="0" />
		<edge from-layer="485" from-port="0" to-layer="486" to-port="0" />
		<edge from-layer="486" from-port="1" to-layer="488" to-port="0" />
		<edge from-layer="487" from-port="0" to-layer="488" to-port="1" />
		<edge from-layer="488" from-port="2" to-layer="489" to-port="1" />
		<edge from-layer="489" from-port="2" to-layer="491" to-port="0" />
		<edge from-layer="490" from-port="0" to-layer="491" to-port="1" />
		<edge from-layer="491" from-port="2" to-layer="492" to-port="0" />
		<edge from-layer="492" from-port="1" to-layer="497" to-port="0" />
		<edge from-layer="493" from-port="0" to-layer="497" to-port="1" />
		<edge from-layer="494" from-port="0" to-layer="497" to-port="2" />
		<edge from-layer="495" from-port="0" to-layer="497" to-port="3" />
		<edge from-layer="496" from-port="0" to-layer="497" to-port="4" />
		<edge from-layer="497" from-port="5" to-layer="498" to-port="0" />
		<edge from-layer="497" from-port="5" to-layer="804" to-port="1" />
		<edge from-layer="497" from-port="5" to-layer="525" to-port="0" />
		<edge from-layer="498" from-port="1" to-layer="515" to-port="0" />
		<edge from-layer="498" from-port="1" to-layer="506" to-port="0" />
		<edge from-layer="498" from-port="1" to-layer="503" to-port="0" />
		<edge from-layer="499" from-port="0" to-layer="503" to-port="1" />
		<edge from-layer="500" from-port="0" to-layer="503" to-port="2" />
		<edge from-layer="501" from-port="0" to-layer="503" to-port="3" />
		<edge from-layer="502" from-port="0" to-layer="503" to-port="4" />
		<edge from-layer="503" from-port="5" to-layer="524" to-port="0" />
		<edge from-layer="504" from-port="0" to-layer="506" to-port="1" />
		<edge from-layer="505" from-port="0" to-layer="506" to-port="2" />
		<edge from-layer="506" from-port="3" to-layer="507" to-port="0" />
		<edge from-layer="507" from-port="1" to-layer="509" to-port="0" />
		<edge from-layer="508" from-port="0" to-layer="509" to-port="1" />
		<edge from-layer="509" from-port="2" to-layer="510" to-port="0" />
		<edge from-layer="510" from-port="1" to-layer="512" to-port="0" />
		<edge from-layer="511" from-port="0" to-layer="512" to-port="1" />
		<edge from-layer="512" from-port="2" to-layer="522" to-port="0" />
		<edge from-layer="513" from-port="0" to-layer="515" to-port="1" />
		<edge from-layer="514" from-port="0" to-layer="515" to-port="2" />
		<edge from-layer="515" from-port="3" to-layer="516" to-port="0" />
		<edge from-layer="516" from-port="1" to-layer="518" to-port="0" />
		<edge from-layer="517" from-port="0" to-layer="518" to-port="1" />
		<edge from-layer="518" from-port="2" to-layer="519" to-port="0" />
		<edge from-layer="519" from-port="1" to-layer="521" to-port="0" />
		<edge from-layer="520" from-port="0" to-layer="521" to-port="1" />
		<edge from-layer="521" from-port="2" to-layer="522" to-port="1" />
		<edge from-layer="522" from-port="2" to-layer="523" to-port="0" />
		<edge from-layer="523" from-port="1" to-layer="524" to-port="1" />
		<edge from-layer="524" from-port="2" to-layer="525" to-port="1" />
		<edge from-layer="525" from-port="2" to-layer="530" to-port="0" />
		<edge from-layer="526" from-port="0" to-layer="530" to-port="1" />
		<edge from-layer="527" from-port="0" to-layer="530" to-port="2" />
		<edge from-layer="528" from-port="0" to-layer="530" to-port="3" />
		<edge from-layer="529" from-port="0" to-layer="530" to-port="4" />
		<edge from-layer="530" from-port="5" to-layer="531" to-port="0" />
		<edge from-layer="531" from-port="2" to-layer="575" to-port="0" />
		<edge from-layer="531" from-port="2" to-layer="536" to-port="0" />
		<edge from-layer="532" from-port="0" to-layer="533" to-port="0" />
		<edge from-layer="533" from-port="1" to-layer="535" to-port="0" />
		<edge from-layer="534" from-port="0" to-layer="535" to-port="1" />
		<edge from-layer="535" from-port="2" to-layer="536" to-port="1" />
		<edge from-layer="536" from-port="2" to-layer="538" to-port="0" />
		<edge from-layer="537" from-port="0" to-layer="538" to-port="1" />
		<edge from-layer="538" from-port="2" to-layer="539" to-port="0" />
		<edge from-layer="539" from-port="1" to-layer="544" to-port="0" />
		<edge from-layer="540" from-port="0" to-layer="544" to-port="1" />
		<edge from-layer="541" from-port="0" to-layer="544" to-port="2" />
		<edge from-layer="542" from-port="0" to-layer="544" to-port="3" />
		<edge from-layer="543" from-port="0" to-layer="544" to-port="4" />
		<edge from-layer="544" from-port="5" to-layer="549" to-port="0" />
		<edge from-layer="545" from-port="0" to-layer="546" to-port="0" />
		<edge from-layer="546" from-port="1" to-layer="548" to-port="0" />
		<edge from-layer="547" from-port="0" to-layer="548" to-port="1" />
		<edge from-layer="548" from-port="2" to-layer="549" to-port="1" />
		<edge from-layer="549" from-port="2" to-layer="551" to-port="0" />
		<edge from-layer="550" from-port="0" to-layer="551" to-port="1" />
		<edge from-layer="551" from-port="2" to-layer="552" to-port="0" />
		<edge from-layer="552" from-port="1" to-layer="557" to-port="0" />
		<edge from-layer="553" from-port="0" to-layer="557" to-port="1" />
		<edge from-layer="554" from-port="0" to-layer="557" to-port="2" />
		<edge from-layer="555" from-port="0" to-layer="557" to-port="3" />
		<edge from-layer="556" from-port="0" to-layer="557" to-port="4" />
		<edge from-layer="557" from-port="5" to-layer="562" to-port="0" />
		<edge from-layer="558" from-port="0" to-layer="559" to-port="0" />
		<edge from-layer="559" from-port="1" to-layer="561" to-port="0" />
		<edge from-layer="560" from-port="0" to-layer="561" to-port="1" />
		<edge from-layer="561" from-port="2" to-layer="562" to-port="1" />
		<edge from-layer="562" from-port="2" to-layer="564" to-port="0" />
		<edge from-layer="563" from-port="0" to-layer="564" to-port="1" />
		<edge from-layer="564" from-port="2" to-layer="565" to-port="0" />
		<edge from-layer="565" from-port="1" to-layer="570" to-port="0" />
		<edge from-layer="566" from-port="0" to-layer="570" to-port="1" />
		<edge from-layer="567" from-port="0" to-layer="570" to-port="2" />
		<edge from-layer="568" from-port="0" to-layer="570" to-port="3" />
		<edge from-layer="569" from-port="0" to-layer="570" to-port="4" />
		<edge from-layer="570" from-port="5" to-layer="584" to-port="0" />
		<edge from-layer="571" from-port="0" to-layer="572" to-port="0" />
		<edge from-layer="572" from-port="1" to-layer="574" to-port="0" />
		<edge from-layer="573" from-port="0" to-layer="574" to-port="1" />
		<edge from-layer="574" from-port="2" to-layer="575" to-port="1" />
		<edge from-layer="575" from-port="2" to-layer="577" to-port="0" />
		<edge from-layer="576" from-port="0" to-layer="577" to-port="1" />
		<edge from-layer="577" from-port="2" to-layer="578" to-port="0" />
		<edge from-layer="578" from-port="1" to-layer="583" to-port="0" />
		<edge from-layer="579" from-port="0" to-layer="583" to-port="1" />
		<edge from-layer="580" from-port="0" to-layer="583" to-port="2" />
		<edge from-layer="581" from-port="0" to-layer="583" to-port="3" />
		<edge from-layer="582" from-port="0" to-layer="583" to-port="4" />
		<edge from-layer="583" from-port="5" to-layer="584" to-port="1" />
		<edge from-layer="584" from-port="2" to-layer="589" to-port="0" />
		<edge from-layer="585" from-port="0" to-layer="586" to-port="0" />
		<edge from-layer="586" from-port="1" to-layer="588" to-port="0" />
		<edge from-layer="587" from-port="0" to-layer="588" to-port="1" />
		<edge from-layer="588" from-port="2" to-layer="589" to-port="1" />
		<edge from-layer="589" from-port="2" to-layer="591" to-port="0" />
		<edge from-layer="590" from-port="0" to-layer="591" to-port="1" />
		<edge from-layer="591" from-port="2" to-layer="592" to-port="0" />
		<edge from-layer="592" from-port="1" to-layer="597" to-port="0" />
		<edge from-layer="593" from-port="0" to-layer="597" to-port="1" />
		<edge from-layer="594" from-port="0" to-layer="597" to-port="2" />
		<edge from-layer="595" from-port="0" to-layer="597" to-port="3" />
		<edge from-layer="596" from-port="0" to-layer="597" to-port="4" />
		<edge from-layer="597" from-port="5" to-layer="602" to-port="0" />
		<edge from-layer="598" from-port="0" to-layer="599" to-port="0" />
		<edge from-layer="599" from-port="1" to-layer="601" to-port="0" />
		<edge from-layer="600" from-port="0" to-layer="601" to-port="1" />
		<edge from-layer="601" from-port="2" to-layer="602" to-port="1" />
		<edge from-layer="602" from-port="2" to-layer="604" to-port="0" />
		<edge from-layer="603" from-port="0" to-layer="604" to-port="1" />
		<edge from-layer="604" from-port="2" to-layer="605" to-port="0" />
		<edge from-layer="605" from-port="1" to-layer="610" to-port="0" />
		<edge from-layer="606" from-port="0" to-layer="610" to-port="1" />
		<edge from-layer="607" from-port="0" to-layer="610" to-port="2" />
		<edge from-layer="608" from-port="0" to-layer="610" to-port="3" />
		<edge from-layer="609" from-port="0" to-layer="610" to-port="4" />
		<edge from-layer="610" from-port="5" to-layer="611" to-port="0" />
		<edge from-layer="610" from-port="5" to-layer="724" to-port="1" />
		<edge from-layer="610" from-port="5" to-layer="638" to-port="0" />
		<edge from-layer="611" from-port="1" to-layer="628" to-port="0" />
		<edge from-layer="611" from-port="1" to-layer="616" to-port="0" />
		<edge from-layer="611" from-port="1" to-layer="619" to-port="0" />
		<edge from-layer="612" from-port="0" to-layer="616" to-port="1" />
		<edge from-layer="613" from-port="0" to-layer="616" to-port="2" />
		<edge from-layer="614" from-port="0" to-layer="616" to-port="3" />
		<edge from-layer="615" from-port="0" to-layer="616" to-port="4" />
		<edge from-layer="616" from-port="5" to-layer="637" to-port="0" />
		<edge from-layer="617" from-port="0" to-layer="619" to-port="1" />
		<edge from-layer="618" from-port="0" to-layer="619" to-port="2" />
		<edge from-layer="619" from-port="3" to-layer="620" to-port="0" />
		<edge from-layer="620" from-port="1" to-layer="622" to-port="0" />
		<edge from-layer="621" from-port="0" to-layer="622" to-port="1" />
		<edge from-layer="622" from-port="2" to-layer="623" to-port="0" />
		<edge from-layer="623" from-port="1" to-layer="625" to-port="0" />
		<edge from-layer="624" from-port="0" to-layer="625" to-port="1" />
		<edge from-layer="625" from-port="2" to-layer="635" to-port="0" />
		<edge from-layer="626" from-port="0" to-layer="628" to-port="1" />
		<edge from-layer="627" from-port="0" to-layer="628" to-port="2" />
		<edge from-layer="628" from-port="3" to-layer="629" to-port="0" />
		<edge from-layer="629" from-port="1" to-layer="631" to-port="0" />
		<edge from-layer="630" from-port="0" to-layer="631" to-port="1" />
		<edge from-layer="631" from-port="2" to-layer="632" to-port="0" />
		<edge from-layer="632" from-port="1" to-layer="634" to-port="0" />
		<edge from-layer="633" from-port="0" to-layer="634" to-port="1" />
		<edge from-layer="634" from-port="2" to-layer="635" to-port="1" />
		<edge from-layer="635" from-port="2" to-layer="636" to-port="0" />
		<edge from-layer="636" from-port="1" to-layer="637" to-port="1" />
		<edge from-layer="637" from-port="2" to-layer="638" to-port="1" />
		<edge from-layer="638" from-port="2" to-layer="643" to-port="0" />
		<edge from-layer="639" from-port="0" to-layer="643" to-port="1" />
		<edge from-layer="640" from-port="0" to-layer="643" to-port="2" />
		<edge from-layer="641" from-port="0" to-layer="643" to-port="3" />
		<edge from-layer="642" from-port="0" to-layer="643" to-port="4" />
		<edge from-layer="643" from-port="5" to-layer="644" to-port="0" />
		<edge from-layer="644" from-port="2" to-layer="688" to-port="0" />
		<edge from-layer="644" from-port="2" to-layer="649" to-port="0" />
		<edge from-layer="645" from-port="0" to-layer="646" to-port="0" />
		<edge from-layer="646" from-port="1" to-layer="648" to-port="0" />
		<edge from-layer="647" from-port="0" to-layer="648" to-port="1" />
		<edge from-layer="648" from-port="2" to-layer="649" to-port="1" />
		<edge from-layer="649" from-port="2" to-layer="651" to-port="0" />
		<edge from-layer="650" from-port="0" to-layer="651" to-port="1" />
		<edge from-layer="651" from-port="2" to-layer="652" to-port="0" />
		<edge from-layer="652" from-port="1" to-layer="657" to-port="0" />
		<edge from-layer="653" from-port="0" to-layer="657" to-port="1" />
		<edge from-layer="654" from-port="0" to-layer="657" to-port="2" />
		<edge from-layer="655" from-port="0" to-layer="657" to-port="3" />
		<edge from-layer="656" from-port="0" to-layer="657" to-port="4" />
		<edge from-layer="657" from-port="5" to-layer="662" to-port="0" />
		<edge from-layer="658" from-port="0" to-layer="659" to-port="0" />
		<edge from-layer="659" from-port="1" to-layer="661" to-port="0" />
		<edge from-layer="660" from-port="0" to-layer="661" to-port="1" />
		<edge from-layer="661" from-port="2" to-layer="662" to-port="1" />
		<edge from-layer="662" from-port="2" to-layer="664" to-port="0" />
		<edge from-layer="663" from-port="0" to-layer="664" to-port="1" />
		<edge from-layer="664" from-port="2" to-layer="665" to-port="0" />
		<edge from-layer="665" from-port="1" to-layer="670" to-port="0" />
		<edge from-layer="666" from-port="0" to-layer="670" to-port="1" />
		<edge from-layer="667" from-port="0" to-layer="670" to-port="2" />
		<edge from-layer="668" from-port="0" to-layer="670" to-port="3" />
		<edge from-layer="669" from-port="0" to-layer="670" to-port="4" />
		<edge from-layer="670" from-port="5" to-layer="675" to-port="0" />
		<edge from-layer="671" from-port="0" to-layer="672" to-port="0" />
		<edge from-layer="672" from-port="1" to-layer="674" to-port="0" />
		<edge from-layer="673" from-port="0" to-layer="674" to-port="1" />
		<edge from-layer="674" from-port="2" to-layer="675" to-port="1" />
		<edge from-layer="675" from-port="2" to-layer="677" to-port="0" />
		<edge from-layer="676" from-port="0" to-layer="677" to-port="1" />
		<edge from-layer="677" from-port="2" to-layer="678" to-port="0" />
		<edge from-layer="678" from-port="1" to-layer="683" to-port="0" />
		<edge from-layer="679" from-port="0" to-layer="683" to-port="1" />
		<edge from-layer="680" from-port="0" to-layer="683" to-port="2" />
		<edge from-layer="681" from-port="0" to-layer="683" to-port="3" />
		<edge from-layer="682" from-port="0" to-layer="683" to-port="4" />
		<edge from-layer="683" from-port="5" to-layer="697" to-port="0" />
		<edge from-layer="684" from-port="0" to-layer="685" to-port="0" />
		<edge from-layer="685" from-port="1" to-layer="687" to-port="0" />
		<edge from-layer="686" from-port="0" to-layer="687" to-port="1" />
		<edge from-layer="687" from-port="2" to-layer="688" to-port="1" />
		<edge from-layer="688" from-port="2" to-layer="690" to-port="0" />
		<edge from-layer="689" from-port="0" to-layer="690" to-port="1" />
		<edge from-layer="690" from-port="2" to-layer="691" to-port="0" />
		<edge from-layer="691" from-port="1" to-layer="696" to-port="0" />
		<edge from-layer="692" from-port="0" to-layer="696" to-port="1" />
		<edge from-layer="693" from-port="0" to-layer="696" to-port="2" />
		<edge from-layer="694" from-port="0" to-layer="696" to-port="3" />
		<edge from-layer="695" from-port="0" to-layer="696" to-port="4" />
		<edge from-layer="696" from-port="5" to-layer="697" to-port="1" />
		<edge from-layer="697" from-port="2" to-layer="702" to-port="0" />
		<edge from-layer="698" from-port="0" to-layer="699" to-port="0" />
		<edge from-layer="699" from-port="1" to-layer="701" to-port="0" />
		<edge from-layer="700" from-port="0" to-layer="701" to-port="1" />
		<edge from-layer="701" from-port="2" to-layer="702" to-port="1" />
		<edge from-layer="702" from-port="2" to-layer="704" to-port="0" />
		<edge from-layer="703" from-port="0" to-layer="704" to-port="1" />
		<edge from-layer="704" from-port="2" to-layer="705" to-port="0" />
		<edge from-layer="705" from-port="1" to-layer="710" to-port="0" />
		<edge from-layer="706" from-port="0" to-layer="710" to-port="1" />
		<edge from-layer="707" from-port="0" to-layer="710" to-port="2" />
		<edge from-layer="708" from-port="0" to-layer="710" to-port="3" />
		<edge from-layer="709" from-port="0" to-layer="710" to-port="4" />
		<edge from-layer="710" from-port="5" to-layer="893" to-port="0" />
		<edge from-layer="710" from-port="5" to-layer="715" to-port="0" />
		<edge from-layer="711" from-port="0" to-layer="712" to-port="0" />
		<edge from-layer="712" from-port="1" to-layer="714" to-port="0" />
		<edge from-layer="713" from-port="0" to-layer="714" to-port="1" />
		<edge from-layer="714" from-port="2" to-layer="715" to-port="1" />
		<edge from-layer="715" from-port="2" to-layer="717" to-port="0" />
		<edge from-layer="716" from-port="0" to-layer="717" to-port="1" />
		<edge from-layer="717" from-port="2" to-layer="718" to-port="0" />
		<edge from-layer="718" from-port="1" to-layer="723" to-port="0" />
		<edge from-layer="719" from-port="0" to-layer="723" to-port="1" />
		<edge from-layer="720" from-port="0" to-layer="723" to-port="2" />
		<edge from-layer="721" from-port="0" to-layer="723" to-port="3" />
		<edge from-layer="722" from-port="0" to-layer="723" to-port="4" />
		<edge from-layer="723" from-port="5" to-layer="724" to-port="0" />
		<edge from-layer="724" from-port="2" to-layer="768" to-port="0" />
		<edge from-layer="724" from-port="2" to-layer="729" to-port="0" />
		<edge from-layer="725" from-port="0" to-layer="726" to-port="0" />
		<edge from-layer="726" from-port="1" to-layer="728" to-port="0" />
		<edge from-layer="727" from-port="0" to-layer="728" to-port="1" />
		<edge from-layer="728" from-port="2" to-layer="729" to-port="1" />
		<edge from-layer="729" from-port="2" to-layer="731" to-port="0" />
		<edge from-layer="730" from-port="0" to-layer="731" to-port="1" />
		<edge from-layer="731" from-port="2" to-layer="732" to-port="0" />
		<edge from-layer="732" from-port="1" to-layer="737" to-port="0" />
		<edge from-layer="733" from-port="0" to-layer="737" to-port="1" />
		<edge from-layer="734" from-port="0" to-layer="737" to-port="2" />
		<edge from-layer="735" from-port="0" to-layer="737" to-port="3" />
		<edge from-layer="736" from-port="0" to-layer="737" to-port="4" />
		<edge from-layer="737" from-port="5" to-layer="742" to-port="0" />
		<edge from-layer="738" from-port="0" to-layer="739" to-port="0" />
		<edge from-layer="739" from-port="1" to-layer="741" to-port="0" />
		<edge from-layer="740" from-port="0" to-layer="741" to-port="1" />
		<edge from-layer="741" from-port="2" to-layer="742" to-port="1" />
		<edge from-layer="742" from-port="2" to-layer="744" to-port="0" />
		<edge from-layer="743" from-port="0" to-layer="744" to-port="1" />
		<edge from-layer="744" from-port="2" to-layer="745" to-port="0" />
		<edge from-layer="745" from-port="1" to-layer="750" to-port="0" />
		<edge from-layer="746" from-port="0" to-layer="750" to-port="1" />
		<edge from-layer="747" from-port="0" to-layer="750" to-port="2" />
		<edge from-layer="748" from-port="0" to-layer="750" to-port="3" />
		<edge from-layer="749" from-port="0" to-layer="750" to-port="4" />
		<edge from-layer="750" from-port="5" to-layer="755" to-port="0" />
		<edge from-layer="751" from-port="0" to-layer="752" to-port="0" />
		<edge from-layer="752" from-port="1" to-layer="754" to-port="0" />
		<edge from-layer="753" from-port="0" to-layer="754" to-port="1" />
		<edge from-layer="754" from-port="2" to-layer="755" to-port="1" />
		<edge from-layer="755" from-port="2" to-layer="757" to-port="0" />
		<edge from-layer="756" from-port="0" to-layer="757" to-port="1" />
		<edge from-layer="757" from-port="2" to-layer="758" to-port="0" />
		<edge from-layer="758" from-port="1" to-layer="763" to-port="0" />
		<edge from-layer="759" from-port="0" to-layer="763" to-port="1" />
		<edge from-layer="760" from-port="0" to-layer="763" to-port="2" />
		<edge from-layer="761" from-port="0" to-layer="763" to-port="3" />
		<edge from-layer="762" from-port="0" to-layer="763" to-port="4" />
		<edge from-layer="763" from-port="5" to-layer="777" to-port="0" />
		<edge from-layer="764" from-port="0" to-layer="765" to-port="0" />
		<edge from-layer="765" from-port="1" to-layer="767" to-port="0" />
		<edge from-layer="766" from-port="0" to-layer="767" to-port="1" />
		<edge from-layer="767" from-port="2" to-layer="768" to-port="1" />
		<edge from-layer="768" from-port="2" to-layer="770" to-port="0" />
		<edge from-layer="769" from-port="0" to-layer="770" to-port="1" />
		<edge from-layer="770" from-port="2" to-layer="771" to-port="0" />
		<edge from-layer="771" from-port="1" to-layer="776" to-port="0" />
		<edge from-layer="772" from-port="0" to-layer="776" to-port="1" />
		<edge from-layer="773" from-port="0" to-layer="776" to-port="2" />
		<edge from-layer="774" from-port="0" to-layer="776" to-port="3" />
		<edge from-layer="775" from-port="0" to-layer="776" to-port="4" />
		<edge from-layer="776" from-port="5" to-layer="777" to-port="1" />
		<edge from-layer="777" from-port="2" to-layer="782" to-port="0" />
		<edge from-layer="778" from-port="0" to-layer="779" to-port="0" />
		<edge from-layer="779" from-port="1" to-layer="781" to-port="0" />
		<edge from-layer="780" from-port="0" to-layer="781" to-port="1" />
		<edge from-layer="781" from-port="2" to-layer="782" to-port="1" />
		<edge from-layer="782" from-port="2" to-layer="784" to-port="0" />
		<edge from-layer="783" from-port="0" to-layer="784" to-port="1" />
		<edge from-layer="784" from-port="2" to-layer="785" to-port="0" />
		<edge from-layer="785" from-port="1" to-layer="790" to-port="0" />
		<edge from-layer="786" from-port="0" to-layer="790" to-port="1" />
		<edge from-layer="787" from-port="0" to-layer="790" to-port="2" />
		<edge from-layer="788" from-port="0" to-layer="790" to-port="3" />
		<edge from-layer="789" from-port="0" to-layer="790" to-port="4" />
		<edge from-layer="790" from-port="5" to-layer="795" to-port="0" />
		<edge from-layer="790" from-port="5" to-layer="884" to-port="0" />
		<edge from-layer="791" from-port="0" to-layer="792" to-port="0" />
		<edge from-layer="792" from-port="1" to-layer="794" to-port="0" />
		<edge from-layer="793" from-port="0" to-layer="794" to-port="1" />
		<edge from-layer="794" from-port="2" to-layer="795" to-port="1" />
		<edge from-layer="795" from-port="2" to-layer="797" to-port="0" />
		<edge from-layer="796" from-port="0" to-layer="797" to-port="1" />
		<edge from-layer="797" from-port="2" to-layer="798" to-port="0" />
		<edge from-layer="798" from-port="1" to-layer="803" to-port="0" />
		<edge from-layer="799" from-port="0" to-layer="803" to-port="1" />
		<edge from-layer="800" from-port="0" to-layer="803" to-port="2" />
		<edge from-layer="801" from-port="0" to-layer="803" to-port="3" />
		<edge from-layer="802" from-port="0" to-layer="803" to-port="4" />
		<edge from-layer="803" from-port="5" to-layer="804" to-port="0" />
		<edge from-layer="804" from-port="2" to-layer="809" to-port="0" />
		<edge from-layer="804" from-port="2" to-layer="848" to-port="0" />
		<edge from-layer="805" from-port="0" to-layer="806" to-port="0" />
		<edge from-layer="806" from-port="1" to-layer="808" to-port="0" />
		<edge from-layer="807" from-port="0" to-layer="808" to-port="1" />
		<edge from-layer="808" from-port="2" to-layer="809" to-port="1" />
		<edge from-layer="809" from-port="2" to-layer="811" to-port="0" />
		<edge from-layer="810" from-port="0" to-layer="811" to-port="1" />
		<edge from-layer="811" from-port="2" to-layer="812" to-port="0" />
		<edge from-layer="812" from-port="1" to-layer="817" to-port="0" />
		<edge from-layer="813" from-port="0" to-layer="817" to-port="1" />
		<edge from-layer="814" from-port="0" to-layer="817" to-port="2" />
		<edge from-layer="815" from-port="0" to-layer="817" to-port="3" />
		<edge from-layer="816" from-port="0" to-layer="817" to-port="4" />
		<edge from-layer="817" from-port="5" to-layer="822" to-port="0" />
		<edge from-layer="818" from-port="0" to-layer="819" to-port="0" />
		<edge from-layer="819" from-port="1" to-layer="821" to-port="0" />
		<edge from-layer="820" from-port="0" to-layer="821" to-port="1" />
		<edge from-layer="821" from-port="2" to-layer="822" to-port="1" />
		<edge from-layer="822" from-port="2" to-layer="824" to-port="0" />
		<edge from-layer="823" from-port="0" to-layer="824" to-port="1" />
		<edge from-layer="824" from-port="2" to-layer="825" to-port="0" />
		<edge from-layer="825" from-port="1" to-layer="830" to-port="0" />
		<edge from-layer="826" from-port="0" to-layer="830" to-port="1" />
		<edge from-layer="827" from-port="0" to-layer="830" to-port="2" />
		<edge from-layer="828" from-port="0" to-layer="830" to-port="3" />
		<edge from-layer="829" from-port="0" to-layer="830" to-port="4" />
		<edge from-layer="830" from-port="5" to-layer="835" to-port="0" />
		<edge from-layer="831" from-port="0" to-layer="832" to-port="0" />
		<edge from-layer="832" from-port="1" to-layer="834" to-port="0" />
		<edge from-layer="833" from-port="0" to-layer="834" to-port="1" />
		<edge from-layer="834" from-port="2" to-layer="835" to-port="1" />
		<edge from-layer="835" from-port="2" to-layer="837" to-port="0" />
		<edge from-layer="836" from-port="0" to-layer="837" to-port="1" />
		<edge from-layer="837" from-port="2" to-layer="838" to-port="0" />
		<edge from-layer="838" from-port="1" to-layer="843" to-port="0" />
		<edge from-layer="839" from-port="0" to-layer="843" to-port="1" />
		<edge from-layer="840" from-port="0" to-layer="843" to-port="2" />
		<edge from-layer="841" from-port="0" to-layer="843" to-port="3" />
		<edge from-layer="842" from-port="0" to-layer="843" to-port="4" />
		<edge from-layer="843" from-port="5" to-layer="857" to-port="0" />
		<edge from-layer="844" from-port="0" to-layer="845" to-port="0" />
		<edge from-layer="845" from-port="1" to-layer="847" to-port="0" />
		<edge from-layer="846" from-port="0" to-layer="847" to-port="1" />
		<edge from-layer="847" from-port="2" to-layer="848" to-port="1" />
		<edge from-layer="848" from-port="2" to-layer="850" to-port="0" />
		<edge from-layer="849" from-port="0" to-layer="850" to-port="1" />
		<edge from-layer="850" from-port="2" to-layer="851" to-port="0" />
		<edge from-layer="851" from-port="1" to-layer="856" to-port="0" />
		<edge from-layer="852" from-port="0" to-layer="856" to-port="1" />
		<edge from-layer="853" from-port="0" to-layer="856" to-port="2" />
		<edge from-layer="854" from-port="0" to-layer="856" to-port="3" />
		<edge from-layer="855" from-port="0" to-layer="856" to-port="4" />
		<edge from-layer="856" from-port="5" to-layer="857" to-port="1" />
		<edge from-layer="857" from-port="2" to-layer="862" to-port="0" />
		<edge from-layer="858" from-port="0" to-layer="859" to-port="0" />
		<edge from-layer="859" from-port="1" to-layer="861" to-port="0" />
		<edge from-layer="860" from-port="0" to-layer="861" to-port="1" />
		<edge from-layer="861" from-port="2" to-layer="862" to-port="1" />
		<edge from-layer="862" from-port="2" to-layer="864" to-port="0" />
		<edge from-layer="863" from-port="0" to-layer="864" to-port="1" />
		<edge from-layer="864" from-port="2" to-layer="865" to-port="0" />
		<edge from-layer="865" from-port="1" to-layer="870" to-port="0" />
		<edge from-layer="866" from-port="0" to-layer="870" to-port="1" />
		<edge from-layer="867" from-port="0" to-layer="870" to-port="2" />
		<edge from-layer="868" from-port="0" to-layer="870" to-port="3" />
		<edge from-layer="869" from-port="0" to-layer="870" to-port="4" />
		<edge from-layer="870" from-port="5" to-layer="875" to-port="0" />
		<edge from-layer="871" from-port="0" to-layer="872" to-port="0" />
		<edge from-layer="872" from-port="1" to-layer="874" to-port="0" />
		<edge from-layer="873" from-port="0" to-layer="874" to-port="1" />
		<edge from-layer="874" from-port="2" to-layer="875" to-port="1" />
		<edge from-layer="875" from-port="2" to-layer="877" to-port="0" />
		<edge from-layer="876" from-port="0" to-layer="877" to-port="1" />
		<edge from-layer="877" from-port="2" to-layer="879" to-port="0" />
		<edge from-layer="878" from-port="0" to-layer="879" to-port="1" />
		<edge from-layer="879" from-port="2" to-layer="900" to-port="0" />
		<edge from-layer="880" from-port="0" to-layer="881" to-port="0" />
		<edge from-layer="881" from-port="1" to-layer="883" to-port="0" />
		<edge from-layer="882" from-port="0" to-layer="883" to-port="1" />
		<edge from-layer="883" from-port="2" to-layer="884" to-port="1" />
		<edge from-layer="884" from-port="2" to-layer="886" to-port="0" />
		<edge from-layer="885" from-port="0" to-layer="886" to-port="1" />
		<edge from-layer="886" from-port="2" to-layer="888" to-port="0" />
		<edge from-layer="887" from-port="0" to-layer="888" to-port="1" />
		<edge from-layer="888" from-port="2" to-layer="899" to-port="0" />
		<edge from-layer="889" from-port="0" to-layer="890" to-port="0" />
		<edge from-layer="890" from-port="1" to-layer="892" to-port="0" />
		<edge from-layer="891" from-port="0" to-layer="892" to-port="1" />
		<edge from-layer="892" from-port="2" to-layer="893" to-port="1" />
		<edge from-layer="893" from-port="2" to-layer="895" to-port="0" />
		<edge from-layer="894" from-port="0" to-layer="895" to-port="1" />
		<edge from-layer="895" from-port="2" to-layer="897" to-port="0" />
		<edge from-layer="896" from-port="0" to-layer="897" to-port="1" />
		<edge from-layer="897" from-port="2" to-layer="898" to-port="0" />
	</edges>
	<rt_info>
		<info name="OpenVINO Runtime" value="2026.5.1-23908-ab249a03430-releases/2026/5.1" />
		<Runtime_version value="2026.5.1-23908-ab249a03430-releases/2026/5.1" />
		<conversion_parameters>
			<is_python_object value="False" />
		</conversion_parameters>
		<framework>
			<anna value="{&quot;format&quot;: 1, &quot;classes&quot;: [&quot;human&quot;, &quot;car&quot;, &quot;bus&quot;, &quot;rickshaw&quot;, &quot;bike&quot;, &quot;cng&quot;, &quot;bicycle&quot;, &quot;easy_bike&quot;, &quot;van&quot;, &quot;truck&quot;], &quot;layout&quot;: &quot;anchors&quot;, &quot;size&quot;: 800, &quot;strides&quot;: [8, 16, 32], &quot;anchors&quot;: [[10.0, 13.0, 16.0, 30.0, 33.0, 23.0], [30.0, 61.0, 62.0, 45.0, 59.0, 119.0], [116.0, 90.0, 156.0, 198.0, 373.0, 326.0]], &quot;fixed_shape&quot;: null, &quot;multi_label&quot;: true, &quot;training_hashes&quot;: [&quot;0004b25d7edf990a&quot;, &quot;00269b91d3882077&quot;, &quot;002b3bac9c209a0d&quot;, &quot;003342bfe05d263d&quot;, &quot;00e26763a2d871c8&quot;, &quot;00f6c8102ccb98a6&quot;, &quot;00f81eb834f2343a&quot;, &quot;01250110c87c8a35&quot;, &quot;013192e7c8a36322&quot;, &quot;0144a38c194fdead&quot;, &quot;0146a59e01ea22a5&quot;, &quot;014b2b18a70a1f6e&quot;, &quot;014bfdfbed70db1d&quot;, &quot;018e23db168f8661&quot;, &quot;01a0ac117933f6f8&quot;, &quot;01a8481d04abc685&quot;, &quot;01ab108f87c8b4ca&quot;, &quot;01e023a95184a595&quot;, &quot;01e0a5323ab35cb9&quot;, &quot;01f20cf830e41d72&quot;, &quot;0251f235fe930ccb&quot;, &quot;02662ae7ca3ddeb0&quot;, &quot;02b83f1fccff5ec7&quot;, &quot;02ef493a63bbf3be&quot;, &quot;02fd8074754e8668&quot;, &quot;033ef4d85ef9cd1b&quot;, &quot;033fbacf5bb745c8&quot;, &quot;03406634217fbb38&quot;, &quot;03485b16aafecabe&quot;, &quot;038782ccc0852582&quot;, &quot;03a3b1b19fe6a765&quot;, &quot;03c47ccbbb388fba&quot;, &quot;03ee17d9d25ee709&quot;, &quot;047e004f1a1f6934&quot;, &quot;049d3edd414e2fab&quot;, &quot;04c0101c017da607&quot;, &quot;04e9f92278dfac4c&quot;, &quot;04ef7d23d7d20caf&quot;, &quot;050d6c2853ec0cd1&quot;, &quot;053dfffe5f29c24d&quot;, &quot;05573358c41c972e&quot;, &quot;056760ac4905c4aa&quot;, &quot;0585b4030a9f26dc&quot;, &quot;05ae15b4df5bc9a0&quot;, &quot;05b304d8aab5f1ba&quot;, &quot;05cccaa36bb8c258&quot;, &quot;05d464678043a721&quot;, &quot;05f6615d93b96b2f&quot;, &quot;05ffb450180edb31&quot;, &quot;061e824d4b4b250f&quot;, &quot;061e91d853fb9d90&quot;, &quot;0638db39d84b6807&quot;, &quot;0647304b7bb54939&quot;, &quot;066d5e884462fdea&quot;, &quot;069d61d9820355b4&quot;, &quot;06a888da24a5a31e&quot;, &quot;06be97730bff13bb&quot;, &quot;06cfb8772369f90c&quot;, &quot;06f0611283a34a40&quot;, &quot;07393678008808df&quot;, &quot;07526a9bc5048b82&quot;, &quot;07689a159902a010&quot;, &quot;077097d1e243427a&quot;, &quot;077329e1787217b4&quot;, &quot;0780ba2dbc77d27a&quot;, &quot;07ac645d85c761aa&quot;, &quot;07c7105da80d5dfa&quot;, &quot;07e75d8e149e1a84&quot;, &quot;07f00c48da418652&quot;, &quot;081a8ce407eebe1e&quot;, &quot;081fe382c38c2c5c&quot;, &quot;083c26e6490fa9ab&quot;, &quot;08483bab854ff5d9&quot;, &quot;08948a488aa47177&quot;, &quot;08bcdce02e97efca&quot;, &quot;08c4475add8c2901&quot;, &quot;08dc232c47efa465&quot;, &quot;0911c563de3f5b66&quot;, &quot;091665fc5d20405a&quot;, &quot;091b78986c9c23d6&quot;, &quot;09223329361f857d&quot;, &quot;092913e82239128f&quot;, &quot;092ff4864dd8b737&quot;, &quot;09584f5890187419&quot;, &quot;097a1eb2b99e10f2&quot;, &quot;097b7dbe734895a5&quot;, &quot;09ac99df0f358b0b&quot;, &quot;09cd540d221613c3&quot;, &quot;09d0c18b1a58069f&quot;, &quot;09df3d6f0393d845&quot;, &quot;09f60a9cb850c9a4&quot;, &quot;09f8850cac82e37d&quot;, &quot;09fcaefa43d4fb59&quot;, &quot;0a89a98b597e42b6&quot;, &quot;0aa1d1bc47b09331&quot;, &quot;0ab84a47757242ef&quot;, &quot;0aca8a5c0e454fbd&quot;, &quot;0acff23b732aa6d3&quot;, &quot;0af9c97c67d9467a&quot;, &quot;0b00da8aa0fc5fcf&quot;, &quot;0b33711cebcadde8&quot;, &quot;0b3984059f23d977&quot;, &quot;0b42864ed250745e&quot;, &quot;0b48e0f17bc59510&quot;, &quot;0b60a273206fa1d0&quot;, &quot;0b65dec7769f6a2f&quot;, &quot;0b676c96725d46f3&quot;, &quot;0b8495c91eaeec5e&quot;, &quot;0baad4cd5885b970&quot;, &quot;0bb8d0ffca53d596&quot;, &quot;0c0106fe6da8f319&quot;, &quot;0c0e9fae4441d60a&quot;, &quot;0c259c1fc2ea03e9&quot;, &quot;0c2e4dd88814044a&quot;, &quot;0c3828f3d35950fa&quot;, &quot;0c4c3c7ad4bc6b5b&quot;, &quot;0c7f4ff37d679ffd&quot;, &quot;0c83dd1a954ece86&quot;, &quot;0c85cf84d73973af&quot;, &quot;0ca27206bfd7173c&quot;, &quot;0cab9df2d43e2e32&quot;, &quot;0cce423cd2e55987&quot;, &quot;0ce82795153b4397&quot;, &quot;0cec271e83cc2c54&quot;, &quot;0cf583a795f36ee7&quot;, &quot;0cffe6c67a6d84ea&quot;, &quot;0d0fd96660c7e9ab&quot;, &quot;0d4d8dc74ec6fcc8&quot;, &quot;0d6971a3e7794e3c&quot;, &quot;0d7f35284444420b&quot;, &quot;0d9174e40b248dd4&quot;, &quot;0dcbbe2be6d79c8b&quot;, &quot;0de5c4408f14c173&quot;, &quot;0dee5dd78cdba150&quot;, &quot;0dfe4b683e20b402&quot;, &quot;0e44afc3fae4038d&quot;, &quot;0e66b780bbe725fd&quot;, &quot;0e7a8b2922164909&quot;, &quot;0e7cc6195419b07c&quot;, &quot;0ec40a1f7374d281&quot;, &quot;0ee7bc1206e045c5&quot;, &quot;0ef403dae944b04b&quot;, &quot;0f10a0c689b7599c&quot;, &quot;0f3379c8703bd40a&quot;, &quot;0f345805e9c89940&quot;, &quot;0f37adcafddbab69&quot;, &quot;0f60f2e221e182ac&quot;, &quot;0f66ce0185d6e5fb&quot;, &quot;0f78ccfdb6ecc473&quot;, &quot;0f7f0296943df7d1&quot;, &quot;0f84a0128219ebc7&quot;, &quot;0f88b53236995a9f&quot;, &quot;0f8a9eb5279ca30e&quot;, &quot;0fb7f34793e780bb&quot;, &quot;0fccd9a279a61b21&quot;, &quot;0fdb3e147a9ca83b&quot;, &quot;100871deeb8e2680&quot;, &quot;102a04691ce3f941&quot;, &quot;106890c252fe4a08&quot;, &quot;1075638a74e28f36&quot;, &quot;10bfb92c8453c042&quot;, &quot;10c8a3e55f9f53dc&quot;, &quot;10e3116782b2b8ce&quot;, &quot;10e885bf7b6996c5&quot;, &quot;10ecbe4dedb21f21&quot;, &quot;11061fbc3220b041&quot;, &quot;1111ddc52805f79e&quot;, &quot;111a5af5e6aa8af1&quot;, &quot;114268a010cddf66&quot;, &quot;1146d657b29ee24d&quot;, &quot;115628e81c0f6bc4&quot;, &quot;115700479e6ab24b&quot;, &quot;116d937e000e6b25&quot;, &quot;11a5e07af6c40453&quot;, &quot;11b35a422b609738&quot;, &quot;11d44b67391ba325&quot;, &quot;1212fcb42106a9b9&quot;, &quot;121c96edc6c7476c&quot;, &quot;121fe780f5fb0365&quot;, &quot;12a01b4ad8eaaebb&quot;, &quot;12b1469b3063af3e&quot;, &quot;12e6639621966bc0&quot;, &quot;1307a08f52910ab9&quot;, &quot;130b33b543738e86&quot;, &quot;131b33ea58c4ba73&quot;, &quot;13790d21f9b1e560&quot;, &quot;13c86dab60d0561c&quot;, &quot;140b276c2b135b84&quot;, &quot;141b2e347204b88f&quot;, &quot;1445f96854a1dee8&quot;, &quot;144dae0fd5cef4c3&quot;, &quot;14587bb3c98859d1&quot;, &quot;146ad3deae5c3b45&quot;, &quot;1492f5757f470333&quot;, &quot;14adf960c5b0fec3&quot;, &quot;14e4a089709f3fc8&quot;, &quot;152251d63f010265&quot;, &quot;1540d50aa1ea29c8&quot;, &quot;15439d10551f1b59&quot;, &quot;1548400f4d365d5a&quot;, &quot;154b188540610165&quot;, &quot;15630807ae106220&quot;, &quot;156ab2cecedd0e9a&quot;, &quot;15860ec298aad1c1&quot;, &quot;158c6fd07df678b7&quot;, &quot;158d1af41e83fe2a&quot;, &quot;15a67b9b75f5ff56&quot;, &quot;15b42339e0af07ef&quot;, &quot;15e6a5ba52180e4c&quot;, &quot;15ed1ce504c456f3&quot;, &quot;160984059d9b8baf&quot;, &quot;16177f63cffd643c&quot;, &quot;16458eefb9477408&quot;, &quot;16565aed475d46b7&quot;, &quot;166d2245d64cf74b&quot;, &quot;1697b138fa70c34f&quot;, &quot;170be4d02d71e4de&quot;, &quot;170d5666d48329e2&quot;, &quot;174198fa110448f0&quot;, &quot;175c1ca7c343ae77&quot;, &quot;175ce193c6529622&quot;, &quot;1766bf7de1a7a43a&quot;, &quot;178f603e3f99fce6&quot;, &quot;17cebbdf408ae452&quot;, &quot;17fb8df90e04d5fc&quot;, &quot;17fcefbd3c1f8ccf&quot;, &quot;180e5c180717b100&quot;, &quot;182730e794d18069&quot;, &quot;184636cec9244886&quot;, &quot;1848dd1e830b58bb&quot;, &quot;18509679298ed77b&quot;, &quot;185f4367bdd32f5a&quot;, &quot;186a82d3109fb4af&quot;, &quot;188724be1273b85f&quot;, &quot;18d11cf6f408a6a6&quot;, &quot;18e20f937a97c75d&quot;, &quot;18f99317d406716f&quot;, &quot;19171195d6f110d4&quot;, &quot;191c1ad87fdde515&quot;, &quot;1946b48d4d6f88ca&quot;, &quot;1962ade40d758140&quot;, &quot;198bd7b527adf8c4&quot;, &quot;19aaa61c92630554&quot;, &quot;19b194a2593ffa60&quot;, &quot;19b8653d0b59d08e&quot;, &quot;1a0707d30d547420&quot;, &quot;1a4ebb59ed2f6768&quot;, &quot;1a53c4468d9315f2&quot;, &quot;1a5e79fa772a1426&quot;, &quot;1a6a8a15b73a1c86&quot;, &quot;1a973dcdd9b99951&quot;, &quot;1ab76457c1b8f355&quot;, &quot;1abfe7f81299dc2f&quot;, &quot;1ac27ffe11937e48&quot;, &quot;1ac2d6ae895d98d3&quot;, &quot;1ad6bd1278971ccd&quot;, &quot;1add785fb8fd079a&quot;, &quot;1ae13680ce5c577f&quot;, &quot;1b013e944573f362&quot;, &quot;1b0a65d531439958&quot;, &quot;1b10259c660cc467&quot;, &quot;1b1bdff7a35a4a6a&quot;, &quot;1b2602ce56728005&quot;, &quot;1b4a3e0cd0c246f6&quot;, &quot;1ba3132a97d4538d&quot;, &quot;1bb345510eba0ef6&quot;, &quot;1bfbe2823eb5b505&quot;, &quot;1c712270fc785f93&quot;, &quot;1c7e98a7d70b60bb&quot;, &quot;1c82d7073dfc18f3&quot;, &quot;1cb448afef725680&quot;, &quot;1d1b65d2fe4ac02f&quot;, &quot;1d1de6ac7cac6930&quot;, &quot;1d3c75cf477d57b7&quot;, &quot;1d543c7dc023a9b7&quot;, &quot;1d571b5998425e7a&quot;, &quot;1d67af27bf30c2b1&quot;, &quot;1d733f27d359fdf9&quot;, &quot;1d85dae224e7d60a&quot;, &quot;1d9bd56badcaf7fd&quot;, &quot;1dbaa0a6b89729c7&quot;, &quot;1dc1fb79f9e52568&quot;, &quot;1dd61c059bf79100&quot;, &quot;1dd88a1a75853106&quot;, &quot;1e0dbcb6e99dd708&quot;, &quot;1e0e74352aae9b3e&quot;, &quot;1e34a202b5229b52&quot;, &quot;1e36ba95e62830b7&quot;, &quot;1e5437566149262a&quot;, &quot;1e7abdb99f77c529&quot;, &quot;1e8fe1ce75f09955&quot;, &quot;1e908476a45af538&quot;, &quot;1e9148aa78905f68&quot;, &quot;1e94f860e4f7cb9e&quot;, &quot;1e9f9228aa041803&quot;, &quot;1ebf8448d21e1599&quot;, &quot;1ec6d7f74946a68f&quot;, &quot;1ec6eaf75de7793a&quot;, &quot;1ecbd058fa5ddaa7&quot;, &quot;1eda1da09738d897&quot;, &quot;1ef56594649d872f&quot;, &quot;1ef580e156d4a69a&quot;, &quot;1f1f8e9f6a1de95e&quot;, &quot;1f271482a2f27f90&quot;, &quot;1f7610efd129721d&quot;, &quot;1fbc5f56b2f12d5b&quot;, &quot;1fc97492c456bc6f&quot;, &quot;1fcf07e164b09d0e&quot;, &quot;1fdec434d938b663&quot;, &quot;200761030ed5b67e&quot;, &quot;20197e21455894f7&quot;, &quot;20341cfcfbef1f49&quot;, &quot;206a106c22bd8c7c&quot;, &quot;20790e287a4c4b52&quot;, &quot;20f50a11eb12c32c&quot;, &quot;2111b61b6979a7a9&quot;, &quot;2133c0cc1320417a&quot;, &quot;2153a9831c2879cc&quot;, &quot;215611bac1e24ece&quot;, &quot;218626b22068f16b&quot;, &quot;218fe48e9a9796ba&quot;, &quot;21bc092cc983c1db&quot;, &quot;21e02dde0e7d93b4&quot;, &quot;21e1cdbd41cf655a&quot;, &quot;22080b5129f8d7ff&quot;, &quot;223be7112d8ce401&quot;, &quot;22485e6ec4615472&quot;, &quot;2268e3daf6286889&quot;, &quot;22969fb9f0a1ddb8&quot;, &quot;229df3cb65951f35&quot;, &quot;22ef3a4489df815c&quot;, &quot;22fa207f4b2c2f6d&quot;, &quot;230ee3944e084549&quot;, &quot;23129d0557b2317f&quot;, &quot;2340b6870ae8b4a0&quot;, &quot;2343506171344c47&quot;, &quot;23741a07e0b6fa74&quot;, &quot;237ca848be533a5c&quot;, &quot;23d02253e1e4f6a3&quot;, &quot;23e99a274dff204c&quot;, &quot;243a9dae56512b25&quot;, &quot;245a8b0b3aedb5fd&quot;, &quot;2478338728e22ea2&quot;, &quot;2480d696b959dca1&quot;, &quot;24833c1bb2e8f48a&quot;, &quot;24d280d7aa9e5ec7&quot;, &quot;24f4750e608570e7&quot;, &quot;25047b1af2d8e661&quot;, &quot;250f85d9917d60c0&quot;, &quot;252f856931b22147&quot;, &quot;25590fac94964143&quot;, &quot;2561c0550933a521&quot;, &quot;25ccc6f56473af44&quot;, &quot;25de77faf6100956&quot;, &quot;262f3dd93128b728&quot;, &quot;263ce08e6bc0426e&quot;, &quot;265c656162a563f7&quot;, &quot;265f76613af9f725&quot;, &quot;268aab93477e408f&quot;, &quot;26dc8392d7e6c121&quot;, &quot;26e6e2d3c5557aeb&quot;, &quot;26eaa62de9861ff2&quot;, &quot;26ee369e2afec244&quot;, &quot;26f6221846afcad9&quot;, &quot;27568c2fbcf55087&quot;, &quot;277d0beb403ee851&quot;, &quot;2792290b6c9bce35&quot;, &quot;27c98142f7c1c654&quot;, &quot;27d78b26ef547cfb&quot;, &quot;27ebcc2d6965706a&quot;, &quot;2801bbdbb38a16cd&quot;, &quot;2823efd7f05e52dd&quot;, &quot;28494169cf2137fc&quot;, &quot;286be99f371d0260&quot;, &quot;28906eb30a752d8f&quot;, &quot;289b40b4339d3b99&quot;, &quot;28cf70b21d45976c&quot;, &quot;28f4c1a81443a0e0&quot;, &quot;291ac74c88187326&quot;, &quot;291e0686a89e75fa&quot;, &quot;295881ebc808c8d8&quot;, &quot;295bb27c967edb75&quot;, &quot;2983467a8e54abea&quot;, &quot;2991c636f4ddc3ae&quot;, &quot;29a916379989c720&quot;, &quot;29b643e7fcf15290&quot;, &quot;29bbff6d9a796649&quot;, &quot;29ddb8a206779cb2&quot;, &quot;2a1e7fce9d37da13&quot;, &quot;2a274033e6267849&quot;, &quot;2a2a8805e8cc27a4&quot;, &quot;2a4fd841e868fd05&quot;, &quot;2a735f160160be3b&quot;, &quot;2a8aa3e716955987&quot;, &quot;2aa6061f38b38ab1&quot;, &quot;2aaad145d88244b8&quot;, &quot;2ac5273a4937544e&quot;, &quot;2adabde7c218ed73&quot;, &quot;2b14a43231a470d5&quot;, &quot;2baab9b945ed13b2&quot;, &quot;2bafd9211e7cf091&quot;, &quot;2bd7a41071d38820&quot;, &quot;2beef90b8f449a5b&quot;, &quot;2c4f587b77268de7&quot;, &quot;2c552caefbb726e5&quot;, &quot;2c598b0cdb05f0d9&quot;, &quot;2c5dd340755747a0&quot;, &quot;2c612f0336295ad1&quot;, &quot;2c8e66300f09d62b&quot;, &quot;2c98ce35f307448c&quot;, &quot;2d651ea47166f196&quot;, &quot;2d7382372abe3810&quot;, &quot;2d774bc02cf2fd17&quot;, &quot;2db8fa58ca128354&quot;, &quot;2dbfdbca807d9bdd&quot;, &quot;2dd756863cd01d78&quot;, &quot;2de21559a3684285&quot;, &quot;2df82ec30800b0b8&quot;, &quot;2e1fd6e64b66fbcc&quot;, &quot;2e20125f76b75c3f&quot;, &quot;2e3803e4c2ed0662&quot;, &quot;2e632f489559e8f2&quot;, &quot;2e79138e4c95f200&quot;, &quot;2e840ff5c9d730be&quot;, &quot;2ed08bf6ae03489f&quot;, &quot;2ed8a666c2f07284&quot;, &quot;2f18f0b668c73eaf&quot;, &quot;2f2eeb3b8a8397ff&quot;, &quot;2f3d0bc67aed7ce0&quot;, &quot;2f56e9de45591d16&quot;, &quot;2f6885e02ecdee24&quot;, &quot;2f7d428a0814b2cc&quot;, &quot;2f8546cc99593870&quot;, &quot;2f95b7813031e857&quot;, &quot;2fdd82d3469bc9ae&quot;, &quot;2feb68ee26d59d17&quot;, &quot;2ffab3d28d778b2e&quot;, &quot;302c4c1a21fe790a&quot;, &quot;303d4f4209842164&quot;, &quot;304acae740674bbb&quot;, &quot;30633ce5299003e8&quot;, &quot;3075da3e5be1d24e&quot;, &quot;307b74c8a9b40425&quot;, &quot;3097228ddb9bee68&quot;, &quot;30a865d99f4f2ac8&quot;, &quot;30ad6f9fb4ac3acb&quot;, &quot;30c1ebb2601458f6&quot;, &quot;30d8af4295f81ad7&quot;, &quot;30e9452b7232ab7a&quot;, &quot;30f507d803a1000d&quot;, &quot;30fe1bdb0a2bb488&quot;, &quot;311b1ce819ed27a5&quot;, &quot;31639efae0fa7254&quot;, &quot;3163c86d7a4092ab&quot;, &quot;3179294f114ab7dc&quot;, &quot;318242c99e609df3&quot;, &quot;318cb69c468e5063&quot;, &quot;31b0e8189464acb0&quot;, &quot;31b73e008a4805b9&quot;, &quot;3207aad98d61f1f8&quot;, &quot;322134a4d83470c7&quot;, &quot;3254d2eb358bdaf3&quot;, &quot;32587f84cdbcfd61&quot;, &quot;3268c3e93ec44350&quot;, &quot;32d9ff9fe1a67fa5&quot;, &quot;333300938c24d47e&quot;, &quot;33437dff219882cf&quot;, &quot;334535625a278750&quot;, &quot;335b9210a129626a&quot;, &quot;33673fb55ab59f34&quot;, &quot;337e022b2ef28981&quot;, &quot;3389c1b07a2c4e72&quot;, &quot;338bdf96cf211100&quot;, &quot;33d55ab5169a207a&quot;, &quot;33d5b0746accad95&quot;, &quot;33e4ef9bab3da156&quot;, &quot;343cd7d14ac962f3&quot;, &quot;345eeedc45cb0d98&quot;, &quot;346adde55ad8d0a2&quot;, &quot;350ec9f971bf4ecb&quot;, &quot;35399fef61ccd2c9&quot;, &quot;3570db9d16c1f677&quot;, &quot;357be4cdd7e3d9b2&quot;, &quot;358adc5b094bfd7e&quot;, &quot;35a3454e632a92c4&quot;, &quot;35a4af593b5ce4f7&quot;, &quot;35ac4c47ba7a30d0&quot;, &quot;35b155f70b1cb606&quot;, &quot;35bd43172e7eba0e&quot;, &quot;35bf8229a0533247&quot;, &quot;35d724d989e4262e&quot;, &quot;3611022e2ae62f15&quot;, &quot;362af32c80a29574&quot;, &quot;367801e1e6c02478&quot;, &quot;368ab5c74b51ebf0&quot;, &quot;3694ba10d359fc0e&quot;, &quot;36ea1cbbaa2bc712&quot;, &quot;3709205aee5a68c8&quot;, &quot;371d12935998f418&quot;, &quot;372e0b2c35e2e67a&quot;, &quot;374ac64b41479d4f&quot;, &quot;376e3ba1b299d760&quot;, &quot;37839f1284679dae&quot;, &quot;3783e08f19705371&quot;, &quot;378f83aecbdc9c05&quot;, &quot;379d0970c57d41af&quot;, &quot;379fafc14b910055&quot;, &quot;37af471af2456f36&quot;, &quot;37e522a40c7c1d0a&quot;, &quot;37ef5c2482af7622&quot;, &quot;38173361189d500c&quot;, &quot;3826a7e8b670f1b4&quot;, &quot;38498520a9161b69&quot;, &quot;3875459d5b4ba1ff&quot;, &quot;38d737d1e0484dc5&quot;, &quot;3914e7fc8db1b398&quot;, &quot;393ebf1fe6ecb99c&quot;, &quot;39400930e6896f41&quot;, &quot;394b42d2109ab3f7&quot;, &quot;39558617719f212b&quot;, &quot;39704260b7f1fa84&quot;, &quot;39710122ef5186e7&quot;, &quot;398f60048c874be5&quot;, &quot;3990582eda3f54cd&quot;, &quot;39a61b144fdc1add&quot;, &quot;39ea41747213d2c3&quot;, &quot;39fb6be82a906ffe&quot;, &quot;39fb80ddf4eebbaf&quot;, &quot;3a0bad8e8271a042&quot;, &quot;3a319a2ccc6cf5cb&quot;, &quot;3a3cbccaa924c65c&quot;, &quot;3a428f3c8b54f8d4&quot;, &quot;3a4580cd309ea4bf&quot;, &quot;3a9df4e21659f2bf&quot;, &quot;3aa980c224c5797c&quot;, &quot;3ae08203d392e670&quot;, &quot;3afab545fb08a0e6&quot;, &quot;3b83f52bbb9903b2&quot;, &quot;3bb36692158c2aa1&quot;, &quot;3c1694f117b02fd5&quot;, &quot;3c321c359714a4b0&quot;, &quot;3c5eb800d71b096c&quot;, &quot;3c97d2a5c0e6debd&quot;, &quot;3c9b548e5fb1b777&quot;, &quot;3ca1cdaa0a811bac&quot;, &quot;3ca89383c0953bb2&quot;, &quot;3cc4763049194653&quot;, &quot;3d1224ab40a6d6ea&quot;, &quot;3d7ca8034cfad3b7&quot;, &quot;3d838d988001e1bd&quot;, &quot;3dad75e34867a293&quot;, &quot;3dc4c5a10ea781bc&quot;, &quot;3dc52e79a92acba1&quot;, &quot;3dcae84d2ce00454&quot;, &quot;3dd47e9b88f188d9&quot;, &quot;3e297cb7382ed13a&quot;, &quot;3e371c7bd2e31b06&quot;, &quot;3e411adc38ca8def&quot;, &quot;3ebd796d55299445&quot;, &quot;3edab68fa035f17b&quot;, &quot;3eeb60b7f163fe2c&quot;, &quot;3ef7bd08f8427f4c&quot;, &quot;3f2aeb8fad4cc2f7&quot;, &quot;3f371b15044459fe&quot;, &quot;3f673453d89df100&quot;, &quot;3f716858bcb3f1d4&quot;, &quot;3f7e68def536a11c&quot;, &quot;3fce61f77f37fb64&quot;, &quot;3feb00e8b263fa21&quot;, &quot;400a10a9a0f173a6&quot;, &quot;402943afd9db3143&quot;, &quot;402c0539cbce5fa6&quot;, &quot;4045cc0c44caa336&quot;, &quot;40487af0b0b7171e&quot;, &quot;405904e232c63585&quot;, &quot;40901b1dad0ece21&quot;, &quot;409e0d1f4a6bd3be&quot;, &quot;40bfd8e844440903&quot;, &quot;40d34990817bce5d&quot;, &quot;40ff72faec5ad75e&quot;, &quot;410ed0c0cd6dcd75&quot;, &quot;410efb900ac41bd3&quot;, &quot;411a32d18ff8876b&quot;, &quot;4123a807bec2fa5c&quot;, &quot;41328bcb5b4680ad&quot;, &quot;41d836c161a15586&quot;, &quot;42141c3902546401&quot;, &quot;421eeb004e95a6ed&quot;, &quot;42283098571572ca&quot;, &quot;4291904ef447abe9&quot;, &quot;429b5275f8b5859b&quot;, &quot;42d2d3910e83be57&quot;, &quot;4308dd66ff9c922f&quot;, &quot;4371dd9c707cd99d&quot;, &quot;437d51d0cb8f8957&quot;, &quot;439be9c21c6e6eff&quot;, &quot;43a61fca5e561f43&quot;, &quot;4407306d51487c81&quot;, &quot;4410abdc5b601f0f&quot;, &quot;4411bd5efc603311&quot;, &quot;442f0d1e759ca8dd&quot;, &quot;443fcdd545c167b0&quot;, &quot;447cf334e42e938e&quot;, &quot;44b2ef1b8d196406&quot;, &quot;44c3c1f3bb34ce8d&quot;, &quot;450197600bb26ddc&quot;, &quot;45177fc2ff94d725&quot;, &quot;45260067ae2e153c&quot;, &quot;453dd66fc0848acf&quot;, &quot;4587d285ffc898c3&quot;, &quot;45acf04efa08dc56&quot;, &quot;45ae8b9590f91d9c&quot;, &quot;45b709ffb10231cd&quot;, &quot;45c7d41ec07dd7b8&quot;, &quot;45ed8b39eff2ed5b&quot;, &quot;45f0a8a54754bac0&quot;, &quot;45f4701dfb500560&quot;, &quot;4616a1fc6adff636&quot;, &quot;4636eebd959ada2a&quot;, &quot;463f43b289d1be35&quot;, &quot;466cff6c611a3fa2&quot;, &quot;4670e69b53170396&quot;, &quot;468df050f1a062e9&quot;, &quot;46a4467b7d89c2d0&quot;, &quot;46c3c6d37435fcbf&quot;, &quot;473b16e761538065&quot;, &quot;476a7622931a3006&quot;, &quot;476c4db0726d927e&quot;, &quot;47ad7006e5495c35&quot;, &quot;47ae174a2e27f47e&quot;, &quot;47b14ed3a257c1ba&quot;, &quot;47ca5319b5ff912e&quot;, &quot;47d0dd3ad9673203&quot;, &quot;47e1108f05882fa4&quot;, &quot;47edc136b0f39518&quot;, &quot;482156bb33d98ec2&quot;, &quot;48332bbc149aa522&quot;, &quot;483ee941aa1cc6ce&quot;, &quot;4843bf2f1970d591&quot;, &quot;485f6678d711b764&quot;, &quot;4868fb333ae4f300&quot;, &quot;48a24d4d47a7d23d&quot;, &quot;48b948d64740e2da&quot;, &quot;48d852db5ba314b2&quot;, &quot;4903ed6ba2731bf7&quot;, &quot;49343bf6a04d2523&quot;, &quot;494833215b648fca&quot;, &quot;494d53410f83c315&quot;, &quot;494f42042db8462f&quot;, &quot;4972086ec28b0cc1&quot;, &quot;49e87c502b6f2716&quot;, &quot;49ed064b691a8fe2&quot;, &quot;4a080a41a1d0546d&quot;, &quot;4a1e29a9c0726600&quot;, &quot;4a2ab7f170f5b959&quot;, &quot;4a35d519b32b9b6c&quot;, &quot;4a571ae5dece5577&quot;, &quot;4ac66fbea100191e&quot;, &quot;4ad8e9177d594f93&quot;, &quot;4aeca931e447256c&quot;, &quot;4b006c31c0790813&quot;, &quot;4b0de907da9cf857&quot;, &quot;4b25f10aff9b5b6f&quot;, &quot;4b29229f48590b4d&quot;, &quot;4b3f18ad15e15429&quot;, &quot;4b443bc4285b8101&quot;, &quot;4b7ba2d6943571bc&quot;, &quot;4b86235f82b197dc&quot;, &quot;4b8775371bee8bd0&quot;, &quot;4ba405c93fc56a4a&quot;, &quot;4bdc1df7e903884e&quot;, &quot;4bec36898d281002&quot;, &quot;4becb12ad0509e76&quot;, &quot;4c121f10d78df737&quot;, &quot;4c195391d9d8b343&quot;, &quot;4c2653462bf92cdc&quot;, &quot;4c3c381cec86f304&quot;, &quot;4c3d2966e0df7440&quot;, &quot;4c51b69ea3f46a35&quot;, &quot;4c5838af3964e8ee&quot;, &quot;4c7ca06c9fc8f5ad&quot;, &quot;4c8017d80dbfe797&quot;, &quot;4c8e0afd0c5b6f85&quot;, &quot;4c9e3ce4409c508b&quot;, &quot;4cb37ef4faca6a80&quot;, &quot;4ccdbf071ec22404&quot;, &quot;4ceb91294488e0a3&quot;, &quot;4cf375d5f1d1f710&quot;, &quot;4d1861cf7f068387&quot;, &quot;4d2e47ad68a27ce6&quot;, &quot;4d3d998de13066a7&quot;, &quot;4d453daf20255ca2&quot;, &quot;4d4731070d3a721c&quot;, &quot;4d589c01c6a3d8a9&quot;, &quot;4d5f3f2809bf2a0c&quot;, &quot;4d6fb007fcfcdad5&quot;, &quot;4d73ec7692bea99e&quot;, &quot;4d8ab21c48a7828b&quot;, &quot;4d9dbccc3ce913fb&quot;, &quot;4db49c096e70abe7&quot;, &quot;4dc13b4d2c7581c9&quot;, &quot;4dc2129b01ea6a41&quot;, &quot;4dc386597fdf55ac&quot;, &quot;4ddea8881bb0100b&quot;, &quot;4dea9cf065479e12&quot;, &quot;4dfc9412391bc354&quot;, &quot;4e606c9b05accd77&quot;, &quot;4e6120d59170d88f&quot;, &quot;4e732291be50b7db&quot;, &quot;4e900a6384d1e876&quot;, &quot;4ee6ef1a174c3e3e&quot;, &quot;4efcd17ff24de33f&quot;, &quot;4f3986a37fa3d4d3&quot;, &quot;4f84f7531806676f&quot;, &quot;4fc766e7c0957fc7&quot;, &quot;4fdb1db20b7a77ee&quot;, &quot;507dd699fdeeb44a&quot;, &quot;50a8872fb940f98d&quot;, &quot;50e3289060c740eb&quot;, &quot;51978a9e861275e9&quot;, &quot;51b3288bb44a718f&quot;, &quot;51b61b4a30a6cb71&quot;, &quot;51cc1dbab09c5616&quot;, &quot;51f65276f790c0dc&quot;, &quot;5222814acf099eb0&quot;, &quot;522a6a8f8be2dcb3&quot;, &quot;526e315a5041c934&quot;, &quot;52735eacc95bfd03&quot;, &quot;527c2fa518fc0a70&quot;, &quot;528c6be9eab7c0e8&quot;, &quot;52aadfad2eaf7ccc&quot;, &quot;52b306eb42de8b58&quot;, &quot;531549e1d8f532ae&quot;, &quot;532a9df1a4e4d6a1&quot;, &quot;5344cabed8167f83&quot;, &quot;53a90f1f7901e007&quot;, &quot;53eb604473355c93&quot;, &quot;53f50c1b3565308d&quot;, &quot;5400c173a30d8028&quot;, &quot;540bc43c20ede9a1&quot;, &quot;546c64adcb7bb47e&quot;, &quot;5481241ae7d90386&quot;, &quot;5484ef83dc1285a2&quot;, &quot;5490b44374acc9e6&quot;, &quot;5498b0954cd63f02&quot;, &quot;54ab724803d1fd1c&quot;, &quot;54bb179b2724cba1&quot;, &quot;54c087d1b82e411c&quot;, &quot;551f7264da698b58&quot;, &quot;551fdea595b7cfa9&quot;, &quot;552371902030f34f&quot;, &quot;5526bfe0e4e2ff82&quot;, &quot;552d138751f59454&quot;, &quot;552e66bb6cecba11&quot;, &quot;553e4c373ad8218a&quot;, &quot;557b30aac48ac03f&quot;, &quot;559cf1d0513fa0e5&quot;, &quot;55ad702385b0c029&quot;, &quot;55b022cb1fd2c8b3&quot;, &quot;55b0be08d0cd36d4&quot;, &quot;55b918f253ac3667&quot;, &quot;55eae51577ec68a9&quot;, &quot;55f327bed97336e4&quot;, &quot;56589a77ea667597&quot;, &quot;5665ab79a8271ca3&quot;, &quot;56c376cb770eb7da&quot;, &quot;570020548bcc8762&quot;, &quot;5707ed4398593f07&quot;, &quot;5732fb13bbd3faf7&quot;, &quot;574b8f40f930fa42&quot;, &quot;57748107d4287de7&quot;, &quot;579365bd3489520b&quot;, &quot;57e8b29d8884dc4f&quot;, &quot;57f16c9175d56f23&quot;, &quot;57f3d68a96e4f0f7&quot;, &quot;584762ef9045deba&quot;, &quot;584b4ca26340e4d0&quot;, &quot;5853a5022d4d7029&quot;, &quot;587e4624da3171d6&quot;, &quot;58dc644af5dcfd82&quot;, &quot;591f7f0c448936f0&quot;, &quot;5923d9f261531597&quot;, &quot;593799a64014f92c&quot;, &quot;593fa448c395b8c7&quot;, &quot;595f33aff9b7c198&quot;, &quot;59710d8c49891718&quot;, &quot;59ad571a78d4c6dc&quot;, &quot;59da783d0a789d2d&quot;, &quot;5a04b4e301da3856&quot;, &quot;5a0f2905cd70e016&quot;, &quot;5a41532021de2e47&quot;, &quot;5a47484536e1e15b&quot;, &quot;5a68d33d8b3b6eda&quot;, &quot;5a8fd11a675b2f95&quot;, &quot;5ac1224960e9589f&quot;, &quot;5ad68eb5f68259b2&quot;, &quot;5b032bd8a8cbd940&quot;, &quot;5b054db6acaf8b59&quot;, &quot;5b2f63bc80c3bf07&quot;, &quot;5b66555620e2835c&quot;, &quot;5b9050ad97d5ff9e&quot;, &quot;5b9e449b97c3ed53&quot;, &quot;5ba553eee04f7479&quot;, &quot;5bbbec7e76480897&quot;, &quot;5be7ce4cca74a610&quot;, &quot;5c00a46283d8b8a7&quot;, &quot;5c17eb7a7bde5104&quot;, &quot;5c53fcf3b925040e&quot;, &quot;5cbb4145ef3c2ff8&quot;, &quot;5cda135b063bc150&quot;, &quot;5cedb7192f8a3804&quot;, &quot;5cf0b61b4ea527a2&quot;, &quot;5cfddfe36ca561d6&quot;, &quot;5d266249b05b3513&quot;, &quot;5d26c29ab8884958&quot;, &quot;5d30ab6d7d26c9f1&quot;, &quot;5d40425db28a2403&quot;, &quot;5d6f8fd13ac4588c&quot;, &quot;5da5632405ca7097&quot;, &quot;5db39bb6165bfe8f&quot;, &quot;5db6c3a00f7aca1d&quot;, &quot;5dc6327abf3d26cb&quot;, &quot;5de50b3497684bf8&quot;, &quot;5de591c9505a440f&quot;, &quot;5df42df350b4ff6b&quot;, &quot;5e2004a231ee79b9&quot;, &quot;5e27ae1d22b285b8&quot;, &quot;5e336deca2151a9d&quot;, &quot;5e3656a794b078ca&quot;, &quot;5e3a9c76eb7cde8d&quot;, &quot;5e5c608fd1764815&quot;, &quot;5e95a7f28fc2e9a4&quot;, &quot;5eada6d8fc9128b9&quot;, &quot;5ee442f5d16c5768&quot;, &quot;5f3636a79ea96f22&quot;, &quot;5f45fcce8d60d918&quot;, &quot;5f5fdf607095c704&quot;, &quot;5f940d965cb0ef61&quot;, &quot;5f989f9e4aa4da82&quot;, &quot;5fa3b42f25c495fb&quot;, &quot;5fbd214bef8cdc2c&quot;, &quot;5fc9b8bdb54bf031&quot;, &quot;5fceda4bec39a253&quot;, &quot;5fd76393540c44eb&quot;, &quot;5fecb3082798eef7&quot;, &quot;600e6b49c9c3a7c0&quot;, &quot;6017262d4f2d6f5b&quot;, &quot;601c87c49bb9517e&quot;, &quot;602a668f4a56e3ec&quot;, &quot;6034d0850db216b9&quot;, &quot;6049c5520ea186b6&quot;, &quot;604fef86a4e848db&quot;, &quot;60514ad9be9e6549&quot;, &quot;605166f257f673dc&quot;, &quot;6062ea5aa327009f&quot;, &quot;606e54f2983c4438&quot;, &quot;6074d41dbae0fc6a&quot;, &quot;6076306cd5f63605&quot;, &quot;607e1cfbfd83c548&quot;, &quot;607e3a8aff7e2b39&quot;, &quot;60a273e6bb234339&quot;, &quot;60d6eb45e61b6a0a&quot;, &quot;60eec311694359ba&quot;, &quot;60f6a61699f403b2&quot;, &quot;6118fcf57d4cb798&quot;, &quot;61246837bd45cea0&quot;, &quot;613687b9829415b6&quot;, &quot;614d06ddbc065e43&quot;, &quot;615a2b299089641b&quot;, &quot;616eb0641fa603d4&quot;, &quot;6175f3ab0a743a06&quot;, &quot;61821ced769b1aca&quot;, &quot;61c2fcbeb496a6bb&quot;, &quot;61d425255a7ab5e9&quot;, &quot;6217e8c0229389b3&quot;, &quot;62233efa75490c5a&quot;, &quot;623aa6b1fe63db21&quot;, &quot;624d93912f56385a&quot;, &quot;625c6fe221508db0&quot;, &quot;625ee160deb6ed31&quot;, &quot;6260f19dfb987807&quot;, &quot;6289e108787d8f63&quot;, &quot;629bbeadc89ba95d&quot;, &quot;62a23b40d79aafbf&quot;, &quot;62a79be43436839f&quot;, &quot;62b22b8c99774e2e&quot;, &quot;62c6434ec33ab003&quot;, &quot;62e60fd47c5e0a4c&quot;, &quot;62e7311a64673171&quot;, &quot;6332bb58b8b251eb&quot;, &quot;634effc58e1694ea&quot;, &quot;635570ee54d2f9fc&quot;, &quot;636b1604d0393b8c&quot;, &quot;637ec77b8d4c9144&quot;, &quot;6389e56574d44f24&quot;, &quot;63919eb2a4ce9245&quot;, &quot;64071dd35ee2ad2d&quot;, &quot;644cb63ca6d5f2dd&quot;, &quot;645c37ec947c27cd&quot;, &quot;64833f865f696964&quot;, &quot;64b9a16e36ca22c0&quot;, &quot;64e604d2c5696696&quot;, &quot;64fcbfd7919308dd&quot;, &quot;651a703d7aa1d2b8&quot;, &quot;653039361afb80fb&quot;, &quot;65340f4c19d7d321&quot;, &quot;653571294b0ffd55&quot;, &quot;653dfdf172b104b5&quot;, &quot;6565897e17f5bff8&quot;, &quot;656dc957ec3bf42b&quot;, &quot;657f955e8aa8486c&quot;, &quot;65a8c68811b2037c&quot;, &quot;65afb2313cc91fc1&quot;, &quot;65c0dbb14bcf5674&quot;, &quot;65d4457046e62fd0&quot;, &quot;65d59405d54d2d77&quot;, &quot;65db18bbb10721da&quot;, &quot;65f1a63acd665e1c&quot;, &quot;66286e21f30f01c4&quot;, &quot;663dc7a54f670fac&quot;, &quot;664a3c7052fbedac&quot;, &quot;6651e7fb65b11779&quot;, &quot;6673304b63b1adb3&quot;, &quot;668c516b90c1adcf&quot;, &quot;668db0763caee06e&quot;, &quot;6690ff9bbc8d8e58&quot;, &quot;66ad3705706982b3&quot;, &quot;66aebb7f860caf20&quot;, &quot;66b3a1cca1996754&quot;, &quot;66dc4c6020c78cb2&quot;, &quot;66f59f406d8f408b&quot;, &quot;6720fb40a2b31e2b&quot;, &quot;672590ed180386c9&quot;, &quot;672cba92cef47db2&quot;, &quot;672eec9073548653&quot;, &quot;6749a0e24291349f&quot;, &quot;675ff85be12557bb&quot;, &quot;677d282243820b6a&quot;, &quot;678892f48bcd988e&quot;, &quot;6792cde80abcba80&quot;, &quot;67a50185b871c63c&quot;, &quot;6813dfea73974ddb&quot;, &quot;6821a634112d0683&quot;, &quot;6836fc3d004017b7&quot;, &quot;6895e68b6de4ece7&quot;, &quot;68b896b3cc54108d&quot;, &quot;692cd0e037a71fbd&quot;, &quot;69487a6361b89a53&quot;, &quot;694af5f099fe5ce5&quot;, &quot;699527d4b3e7a44e&quot;, &quot;699d1773d81ef111&quot;, &quot;69df678a9e5d38da&quot;, &quot;69e5664b1d32586f&quot;, &quot;6a00e426b636b007&quot;, &quot;6a1e352740b14f00&quot;, &quot;6a2f2355f83a96fd&quot;, &quot;6a43bfc37c06d163&quot;, &quot;6a59bfa2291e2fa2&quot;, &quot;6a67a07327ed9045&quot;, &quot;6a69b8b059fa8593&quot;, &quot;6a9abf54219d6438&quot;, &quot;6a9abfea4eccf750&quot;, &quot;6a9fb5b116167cac&quot;, &quot;6aaab15feb7dd23d&quot;, &quot;6aab1769ac4d5846&quot;, &quot;6ab43695131a9882&quot;, &quot;6ac86c525d9ee5ee&quot;, &quot;6affd4af3bfb6a9e&quot;, &quot;6b00e16b73f7d08e&quot;, &quot;6b293b1f085fe3f4&quot;, &quot;6b328bb2aab0ebf5&quot;, &quot;6b95fb5996d60c88&quot;, &quot;6ba362388db6d109&quot;, &quot;6bb1efb448efda8f&quot;, &quot;6be31e758ca1daba&quot;, &quot;6be64ef571ba5185&quot;, &quot;6bf03c698d51ccfe&quot;, &quot;6c1461ef42cfb620&quot;, &quot;6c21e52eb087dd4d&quot;, &quot;6c30e1261ccd94ab&quot;, &quot;6c4b58d97ead3229&quot;, &quot;6c72081ab3316895&quot;, &quot;6c95eb6c104572fd&quot;, &quot;6c98550f6d5e0366&quot;, &quot;6cc12697e36df6b1&quot;, &quot;6cc26e055f831e25&quot;, &quot;6ce624dab005611b&quot;, &quot;6cf94f0b42a8268b&quot;, &quot;6d20b2a89e82dd1d&quot;, &quot;6d31c151a3d324c7&quot;, &quot;6d358312b977860b&quot;, &quot;6d3a3a90454aed9a&quot;, &quot;6d49cbe2b28f288a&quot;, &quot;6d52509333f0edbf&quot;, &quot;6d60e650dd9677cd&quot;, &quot;6d9e7cbdd1b57e01&quot;, &quot;6dacaef768b19523&quot;, &quot;6dca85b7403f4412&quot;, &quot;6dd2311f76155a83&quot;, &quot;6dd5bae5399fdceb&quot;, &quot;6df007ed5bd74172&quot;, &quot;6e7c33f06742fdb0&quot;, &quot;6edf9aec9d45aa61&quot;, &quot;6ef1bcd291d914e6&quot;, &quot;6f05a35b04e18f99&quot;, &quot;6f24b92af60c2aed&quot;, &quot;6f57f9d976e96646&quot;, &quot;6f6679e736c67503&quot;, &quot;6f835ea972ee4555&quot;, &quot;6f9c60ab8e96cc2a&quot;, &quot;6fa068c2d47b6044&quot;, &quot;6fbb5daa2bda014f&quot;, &quot;6fbefb2345914843&quot;, &quot;702cf86210c065c7&quot;, &quot;70563f86bf1f1a01&quot;, &quot;708c52fbdd54964c&quot;, &quot;70a68d6d561881c3&quot;, &quot;70ac023edf8b6dc7&quot;, &quot;70b48566f0caa3cf&quot;, &quot;70cda2ad2d3550cd&quot;, &quot;710483f0663b9ca8&quot;, &quot;711b8349ebed4ba5&quot;, &quot;7142862ca63d448a&quot;, &quot;71c6421ac7200997&quot;, &quot;7223543cc73ebcb8&quot;, &quot;722d4c7c351e1322&quot;, &quot;7266b39e894d9b53&quot;, &quot;728b615affd2e59f&quot;, &quot;72a38565eafe9863&quot;, &quot;72b9127cf65054f3&quot;, &quot;72cc6d62f40a27b7&quot;, &quot;72db2f4428247765&quot;, &quot;72e82a84ccc65b07&quot;, &quot;72f6f461c6e52487&quot;, &quot;730d8a292f30b30d&quot;, &quot;731cca15bbda4d3c&quot;, &quot;7323868a89210725&quot;, &quot;733e865eae7aafcf&quot;, &quot;735198b59be66899&quot;, &quot;7392fea2228eb5db&quot;, &quot;73a9cf627f8f80fc&quot;, &quot;73afeaa4ab5a3eb6&quot;, &quot;740e9deea4549446&quot;, &quot;74137713fd881d22&quot;, &quot;74147fc3941ff2b4&quot;, &quot;7418d33dd45d4ae3&quot;, &quot;74367f23e0b0349f&quot;, &quot;744d2fc41c28e068&quot;, &quot;746fb2b60a2c6866&quot;, &quot;74a99f5b97beeaba&quot;, &quot;74d709bfc5f7de5e&quot;, &quot;74d89ed7a9039f90&quot;, &quot;74e2714ae2764702&quot;, &quot;7518b316d3d1f27f&quot;, &quot;753082bc92790caf&quot;, &quot;75436cc08523f082&quot;, &quot;7558b4bba0e29e8f&quot;, &quot;75b5a4766d3f9097&quot;, &quot;75d17c8d3b4e0298&quot;, &quot;75d3eb9de5bf67d4&quot;, &quot;75f4d6d9560cef3e&quot;, &quot;761a0172bb784440&quot;, &quot;762c60f44c97b485&quot;, &quot;76aa5d3503500939&quot;, &quot;76b8520a1e491089&quot;, &quot;76c61a9f1af3801e&quot;, &quot;76cf2f5c8118f1cf&quot;, &quot;76f2afc9166bc943&quot;, &quot;76f74ccec24cf159&quot;, &quot;77007427ef1f1f37&quot;, &quot;7720a1f81cf743d4&quot;, &quot;7742df5315372e82&quot;, &quot;775da155e7fcf187&quot;, &quot;777527d673032331&quot;, &quot;77a4d24a47632fde&quot;, &quot;77d5e861b3814e9c&quot;, &quot;77dc1f2228d79704&quot;, &quot;77e92af515ae0a49&quot;, &quot;77f10f804230ee7c&quot;, &quot;77f1302de17b5ad9&quot;, &quot;77f2e246f27f0507&quot;, &quot;780e9bd54436095c&quot;, &quot;78120e5b35f360e1&quot;, &quot;78169aa7eb53e452&quot;, &quot;7825c1ccf82b6529&quot;, &quot;7853c9c11702b007&quot;, &quot;78730fd797cced28&quot;, &quot;787f10d150cec445&quot;, &quot;788c93ee98189c35&quot;, &quot;789d9ad2719cdd0c&quot;, &quot;78b42b1ca28da6ae&quot;, &quot;78b61305ff61f88a&quot;, &quot;78bb9441eda45c36&quot;, &quot;78d1bef779930628&quot;, &quot;78dc710bb9f779c6&quot;, &quot;79053af7ac7fcdd3&quot;, &quot;7906bd2b3c45736b&quot;, &quot;795405e64888ea96&quot;, &quot;7965abd96c302511&quot;, &quot;79a3cb99636e8db3&quot;, &quot;79a5a89fa548426c&quot;, &quot;79a799ce61cbfc1d&quot;, &quot;79b9f59581ab51d4&quot;, &quot;79c32cf4cea38aad&quot;, &quot;79fadc2f4aae4e76&quot;, &quot;7a87f376aaaca947&quot;, &quot;7aa732624e93c295&quot;, &quot;7aab37bbb1c2d8f9&quot;, &quot;7aac69b6e227d755&quot;, &quot;7adaec74929d63e2&quot;, &quot;7aeb024b44e41fcf&quot;, &quot;7b0ea7d7eef26a82&quot;, &quot;7b541af71bcc8540&quot;, &quot;7b604c4eaa55f891&quot;, &quot;7bba293f1f80caff&quot;, &quot;7bd51c1332300eec&quot;, &quot;7bd90201c265dbe8&quot;, &quot;7c00b1f202f04db1&quot;, &quot;7c11621bed900ad9&quot;, &quot;7c1c582e6d2f42da&quot;, &quot;7c2b7850e045d389&quot;, &quot;7c3358d73710bffb&quot;, &quot;7c345d49397a741d&quot;, &quot;7c4ef956e784be6e&quot;, &quot;7c82e41379e23e0a&quot;, &quot;7cf7d1c001810818&quot;, &quot;7cfe125560328e44&quot;, &quot;7d2887c07e9b7937&quot;, &quot;7d37cbd552f38701&quot;, &quot;7d7fd8760ae58554&quot;, &quot;7d8adf1a89f451c6&quot;, &quot;7e01fa849ff6ccd2&quot;, &quot;7e05b6c13d534b25&quot;, &quot;7e2a37caea6031a2&quot;, &quot;7e41a5a7ca6b043d&quot;, &quot;7e5ccc003cd22ebd&quot;, &quot;7e6aba740e4fee03&quot;, &quot;7e6cab4c40fb3f45&quot;, &quot;7eac03ab4bb5790a&quot;, &quot;7eb931cb926bac22&quot;, &quot;7ee032e1b871be06&quot;, &quot;7ef8cd2cc6988cb8&quot;, &quot;7f0c846b46856b2f&quot;, &quot;7f472d3d7411dca6&quot;, &quot;7f810a3e553795c8&quot;, &quot;7f8b8dac12cc538a&quot;, &quot;7fa286a0d0620309&quot;, &quot;7fc602b8fe80dea4&quot;, &quot;7fca900c4a47a135&quot;, &quot;7fd3472ba0d2349f&quot;, &quot;7fee5476ffbf3293&quot;, &quot;7ff797b0405a0035&quot;, &quot;8010e860f508fd96&quot;, &quot;8024f7ddf1642744&quot;, &quot;803aa36b3638fd56&quot;, &quot;804dafa29be3310f&quot;, &quot;8075ad8428068797&quot;, &quot;8096e5d5413c55b2&quot;, &quot;80a97b9c1f9ee70a&quot;, &quot;80c21ccd60e90817&quot;, &quot;80f1ab7e763e987f&quot;, &quot;80fef38a15eb9c34&quot;, &quot;811e5ff18aed4925&quot;, &quot;812239ae6e97e601&quot;, &quot;81358d3b8c6f8025&quot;, &quot;813759e8b43dd8df&quot;, &quot;816bb87491d3f11d&quot;, &quot;81910f6b705ac797&quot;, &quot;81a3b2c1f14d12dc&quot;, &quot;81b832d9b827db43&quot;, &quot;81cc64d95a70ef90&quot;, &quot;81e30e550458d4c1&quot;, &quot;81e4e1b6190f236e&quot;, &quot;820fa9ef15ec6e7b&quot;, &quot;822f14d82b14e2d5&quot;, &quot;824d1c337c4025f3&quot;, &quot;825c3d76bf7a3848&quot;, &quot;825d53dc6d5389f2&quot;, &quot;826cdc8a3876be1c&quot;, &quot;828eaea0f5747ab6&quot;, &quot;82a2747a88bce8dc&quot;, &quot;82ae241051582ff4&quot;, &quot;82d2b68cd75f106b&quot;, &quot;82e20312d255660e&quot;, &quot;8309fc4f98afdf72&quot;, &quot;831ca54071f589e8&quot;, &quot;834e4ac848b582a7&quot;, &quot;8381a22165a393ae&quot;, &quot;838cf0e5ca5239fd&quot;, &quot;839b233eaaa65a3c&quot;, &quot;83dbfb521f8dc846&quot;, &quot;83f1f2029a888b32&quot;, &quot;83fb506ab899122e&quot;, &quot;840d297dd3f1e938&quot;, &quot;840ed8e3e00fbfc7&quot;, &quot;8411efc84c126b48&quot;, &quot;843960732c16c118&quot;, &quot;844f79b547359ac6&quot;, &quot;84df0a8480bf83d2&quot;, &quot;84e6b274f90368dd&quot;, &quot;84e7ea4e4e43b878&quot;, &quot;851ef468d19149b9&quot;, &quot;8538e8c44306ef7b&quot;, &quot;853ba4d209048f5f&quot;, &quot;8552aa24a898b1fd&quot;, &quot;85563d0095b4ef3f&quot;, &quot;856a37010784f741&quot;, &quot;8590cc270811d3be&quot;, &quot;859927bab3903ae3&quot;, &quot;859f52ec9d573a3c&quot;, &quot;85a47086952beb62&quot;, &quot;85c377a307c109ac&quot;, &quot;85cab9b3c1cb774f&quot;, &quot;85d5c134ebbadcd0&quot;, &quot;85d72644ea509576&quot;, &quot;85f5fecb1b5b2507&quot;, &quot;86056963efbd72bd&quot;, &quot;8609ae4bd319175b&quot;, &quot;863102b089977468&quot;, &quot;864dc6860522217a&quot;, &quot;8656c13d1b6390bf&quot;, &quot;86ea224dd5c14dcf&quot;, &quot;86efa1e4f7bfad98&quot;, &quot;86f32093ceb0d07d&quot;, &quot;8705cdce300a71d9&quot;, &quot;8738489b0adbeec5&quot;, &quot;875147dd24797e45&quot;, &quot;8780281f2d17c8a3&quot;, &quot;87c9208f8696101f&quot;, &quot;87ca6f0d1f6e81d1&quot;, &quot;87e899c7ddc98c3c&quot;, &quot;87ed11916e857042&quot;, &quot;8812bd7b501693ed&quot;, &quot;8815caef6ceb3d78&quot;, &quot;881b585509626183&quot;, &quot;883cd318ad973d15&quot;, &quot;88429b641a2f94a0&quot;, &quot;8873c7e25f944db6&quot;, &quot;889114c684436d4f&quot;, &quot;8895f05766341a54&quot;, &quot;88b2bfb8d7b80bb2&quot;, &quot;88d2d7ad0ce04958&quot;, &quot;88d7ef4bfab76985&quot;, &quot;89495053fdee3327&quot;, &quot;898512b83374e6b0&quot;, &quot;89b3074730a0d544&quot;, &quot;89c00d7962b35e19&quot;, &quot;89d499393e4cd5cb&quot;, &quot;8a2b2fa3b7737b02&quot;, &quot;8a3fd077bcc5bcde&quot;, &quot;8aa9a4d43e0e05dc&quot;, &quot;8acf05fbb14f3ae9&quot;, &quot;8ad10a0a7df1ff3a&quot;, &quot;8af8990d71f21d53&quot;, &quot;8afa1aefed317df5&quot;, &quot;8b28b923d10ef95f&quot;, &quot;8b391d0342503ab1&quot;, &quot;8b98416cecfc59a1&quot;, &quot;8b98c17df6de27c6&quot;, &quot;8ba26c82d5a691f0&quot;, &quot;8ba87811fb2bbb0b&quot;, &quot;8bc35d39886af034&quot;, &quot;8be0d500fb5c7dcd&quot;, &quot;8becb6b37c1ebe94&quot;, &quot;8c3ec6797ff9b123&quot;, &quot;8c49f1b188f7189e&quot;, &quot;8c61b42bdd1d802c&quot;, &quot;8c850d43be1aa398&quot;, &quot;8c96c2b3623d6b7f&quot;, &quot;8cbe7efd39c2355c&quot;, &quot;8ce26717b979ec79&quot;, &quot;8cffecad310a5600&quot;, &quot;8d3d61b72ca1efac&quot;, &quot;8d46291f1ad96543&quot;, &quot;8d5bb87999f23d18&quot;, &quot;8d7de14267dcc0f2&quot;, &quot;8d8937a0738c9344&quot;, &quot;8d9b3fad9461d9f2&quot;, &quot;8e0ad05a1a0bf36d&quot;, &quot;8e13b215b6b7e383&quot;, &quot;8e420ffc66685a0f&quot;, &quot;8e5684dbf80ab116&quot;, &quot;8e57edc7b23b2ac2&quot;, &quot;8e81ceb21c79cb44&quot;, &quot;8eb7f6f41a19597e&quot;, &quot;8ec08fbe961747bf&quot;, &quot;8ecd11b772209962&quot;, &quot;8ed8ed7ad966ec18&quot;, &quot;8eec2eeb79b9a5ab&quot;, &quot;8f00ad44350f835b&quot;, &quot;8f367abd5f938572&quot;, &quot;8f3715864ffdeb3b&quot;, &quot;8f51056aa7c599e2&quot;, &quot;8f6363fc4d8a2b46&quot;, &quot;8f76a54f2430e014&quot;, &quot;8f9b2d307c0cf8fa&quot;, &quot;8fd2b17f6dfc7160&quot;, &quot;8fdb08d6dcca0a8c&quot;, &quot;8ffd92a03bd92cda&quot;, &quot;9031d92733cfaa98&quot;, &quot;907f6461a134f9d8&quot;, &quot;90881917eb8815f3&quot;, &quot;909779aa16e5062e&quot;, &quot;90b365c4e96875cc&quot;, &quot;90bff6a845a28bf1&quot;, &quot;9101ebafda93b7ba&quot;, &quot;91156bd386798744&quot;, &quot;9125d2c6c95331bb&quot;, &quot;9134127fb84941e7&quot;, &quot;9170bb8338c68047&quot;, &quot;919549ec8e912a8b&quot;, &quot;91d8a221bada3032&quot;, &quot;91e73d297d2f408e&quot;, &quot;91f654a91d1eedfa&quot;, &quot;92043e640f1836b7&quot;, &quot;9244275550b4b15a&quot;, &quot;9261c00a1919cde2&quot;, &quot;9299c22b55338663&quot;, &quot;92a073d2fe2ad457&quot;, &quot;92a85db376b8a991&quot;, &quot;92ac9fadc1eb43f9&quot;, &quot;92cf833eb128fd67&quot;, &quot;92e7a6feeaa541af&quot;, &quot;92f301f00cc6767a&quot;, &quot;93012f8115c6ddc4&quot;, &quot;9306f3440ebeffb1&quot;, &quot;9353f4c6836ccff9&quot;, &quot;935be508421d50c8&quot;, &quot;936c9c9c0d4679c0&quot;, &quot;936dae04662df4ee&quot;, &quot;93a37cd11c88ecea&quot;, &quot;93af8390152735cf&quot;, &quot;93c52abe8ac1b684&quot;, &quot;93e65ceba509b9b4&quot;, &quot;944e6bac90432d49&quot;, &quot;9457cc91592a1c51&quot;, &quot;945d734fe3c81ecf&quot;, &quot;9470f3281a0c423b&quot;, &quot;94b6031c9a403f30&quot;, &quot;94ce44551e06dad5&quot;, &quot;94d5f728d2389ba1&quot;, &quot;94dd1a888c002b18&quot;, &quot;94f8243b85f95705&quot;, &quot;94ff3b4b2323917e&quot;, &quot;952f38cb042b8c13&quot;, &quot;9532fef3618776d5&quot;, &quot;956157de9118ac6c&quot;, &quot;9565c2823822fcc3&quot;, &quot;95691f5e85f05d08&quot;, &quot;9575b79047a9ea8e&quot;, &quot;9589dc91f410ce90&quot;, &quot;959cddb434b7a79f&quot;, &quot;95cb6ae5f3bbcfb4&quot;, &quot;963bb70e528d94c8&quot;, &quot;967ce3b18666cd10&quot;, &quot;96b97939878827bd&quot;, &quot;96d5ed95fa2fb619&quot;, &quot;9722639a640a6b4d&quot;, &quot;9739576d6d199918&quot;, &quot;97605d99197043fd&quot;, &quot;97607dde3514c990&quot;, &quot;97bfd463763f7298&quot;, &quot;97d6af3e24456da6&quot;, &quot;97e1faf63bc3b1eb&quot;, &quot;98637ed65d933760&quot;, &quot;9870d46b12cf89fa&quot;, &quot;9884f54aa0b47a17&quot;, &quot;9918b30a924a8a45&quot;, &quot;993392249b5e543d&quot;, &quot;993dbfc42502f354&quot;, &quot;995245120c4c7055&quot;, &quot;996443fdeacfa488&quot;, &quot;9970c0e71c90b38c&quot;, &quot;998048a95f2f9b30&quot;, &quot;998440066ebd8ca4&quot;, &quot;99890a8b8b8df797&quot;, &quot;99d730ebde73f4c4&quot;, &quot;99e4c7c7756e51e3&quot;, &quot;99f6e79db2f4412c&quot;, &quot;99f71edf9e408aa9&quot;, &quot;99fa8c58ac84fc77&quot;, &quot;9a0ef536520399bc&quot;, &quot;9a1b0fc3af9948f4&quot;, &quot;9a24c498606c7c16&quot;, &quot;9a30b8c47ed3095b&quot;, &quot;9a41b322d53deb8d&quot;, &quot;9a6f9349ce391b2e&quot;, &quot;9abb70710b33a857&quot;, &quot;9ac21ebf313385ab&quot;, &quot;9ad0886d2289f8ee&quot;, &quot;9adcbb56d8604f29&quot;, &quot;9afb923b5ca0858d&quot;, &quot;9b41c894a7f7038d&quot;, &quot;9b4f78bd064e770e&quot;, &quot;9b89c89fb143901f&quot;, &quot;9b9b2eaff566edfb&quot;, &quot;9baa24e0bda58a91&quot;, &quot;9beb88727599b708&quot;, &quot;9c13d504a14a9421&quot;, &quot;9c14c9fe6838f5f0&quot;, &quot;9c409f344d566fc5&quot;, &quot;9c43995e2c576a25&quot;, &quot;9c442144da503149&quot;, &quot;9c7c3077637ee79b&quot;, &quot;9c848fb3681d8af8&quot;, &quot;9ca936febe5baca7&quot;, &quot;9caca6bcba110724&quot;, &quot;9cb3130ef864823f&quot;, &quot;9cbc1d85e0deaee4&quot;, &quot;9cc26a0711ed8587&quot;, &quot;9ce891ec425f5b79&quot;, &quot;9d052cc71e7905bf&quot;, &quot;9d16d7127ec2f69a&quot;, &quot;9d1977b0b58613b2&quot;, &quot;9d400e9d7088311b&quot;, &quot;9d4a903385c39044&quot;, &quot;9d544d4717963ff1&quot;, &quot;9d7dcbda96662359&quot;, &quot;9db3a6560f977fe4&quot;, &quot;9dc19d1fcbf88155&quot;, &quot;9dc9f7087f98bff0&quot;, &quot;9dcfa52e373fc2c5&quot;, &quot;9ddd7679a0ad0867&quot;, &quot;9de8003f2c27cb9c&quot;, &quot;9deb4792d3658af5&quot;, &quot;9dfc530f3922330a&quot;, &quot;9e2d29acdee9a075&quot;, &quot;9e354381d6dc8944&quot;, &quot;9e3bb65106af04c4&quot;, &quot;9e629d2344868cc0&quot;, &quot;9e82a6202ab8a695&quot;, &quot;9ea31cfe77767d59&quot;, &quot;9ea5bed6bad8d15a&quot;, &quot;9eb76e98871db57c&quot;, &quot;9ecdd263406a40b3&quot;, &quot;9edabee8765be92e&quot;, &quot;9eff6afe1bab8e86&quot;, &quot;9f40740df5d9d5aa&quot;, &quot;9f8715a8072d6e34&quot;, &quot;9f947b0a077f89cf&quot;, &quot;9fd3877cf855e69e&quot;, &quot;9fe1dd7f71226c2a&quot;, &quot;9fe9931432881585&quot;, &quot;a01332b0c840ed6d&quot;, &quot;a0384c2042abf88d&quot;, &quot;a04bf13756b1d0c0&quot;, &quot;a0687d85c3039f29&quot;, &quot;a0785d77694377ff&quot;, &quot;a0853d45a9e6497e&quot;, &quot;a0c0f6f0e8f6bff5&quot;, &quot;a0c3d9094708d457&quot;, &quot;a0d502ad626fb2af&quot;, &quot;a0fe028ad4b1fc83&quot;, &quot;a102c4d999842f36&quot;, &quot;a12ca6fc969866cf&quot;, &quot;a1358515294651eb&quot;, &quot;a14601e7b2d50e27&quot;, &quot;a1704ce8abe7d174&quot;, &quot;a173a230c24761c2&quot;, &quot;a17f68542c48fff4&quot;, &quot;a1b59540987f01a3&quot;, &quot;a215496843bb9df8&quot;, &quot;a229c81c36762bc6&quot;, &quot;a231f6e2c18adb02&quot;, &quot;a2495f07bc986cff&quot;, &quot;a267d55ade19de3b&quot;, &quot;a27a4045e32a4f0d&quot;, &quot;a27bd2536300d032&quot;, &quot;a29402438aea565a&quot;, &quot;a29426848d23aec3&quot;, &quot;a2b0c25b287cd01f&quot;, &quot;a2b129a1c1d77892&quot;, &quot;a2cc27388c8092bc&quot;, &quot;a2d6c1da1decfd61&quot;, &quot;a2e892dc7269f783&quot;, &quot;a2e97efdd0bce1f9&quot;, &quot;a328a16b99aef9f0&quot;, &quot;a34a9cdc716e65b7&quot;, &quot;a381e9713aaabc74&quot;, &quot;a38c327dd5e05676&quot;, &quot;a39bd0b923698672&quot;, &quot;a39f0edf1d44a474&quot;, &quot;a3ca01e92848efa5&quot;, &quot;a41ca89fce50943c&quot;, &quot;a423447d15a5a140&quot;, &quot;a45f53eb2607712f&quot;, &quot;a465f55b7dd81cb5&quot;, &quot;a46a63988c8bf634&quot;, &quot;a48a80491bc47c91&quot;, &quot;a4f7f9da94546e3f&quot;, &quot;a529cdb36f09f8f4&quot;, &quot;a53632f3292469fb&quot;, &quot;a562edfdceb3a418&quot;, &quot;a564d21169d6e1ee&quot;, &quot;a580f0ef7a068127&quot;, &quot;a5a7525406cf5b83&quot;, &quot;a5b61303f4552567&quot;, &quot;a5b6a09400bad145&quot;, &quot;a5b8badc6f08877e&quot;, &quot;a5db46a5eada350d&quot;, &quot;a6013954e5d52a1f&quot;, &quot;a6263c1828f246a6&quot;, &quot;a632c011f294c7fd&quot;, &quot;a654e4948baf105e&quot;, &quot;a665bc8072cef245&quot;, &quot;a69be910695dc388&quot;, &quot;a6a711ba9da8a41f&quot;, &quot;a6b83c905e3e3439&quot;, &quot;a6bcd01ed11cf65f&quot;, &quot;a6d255579f6cb99b&quot;, &quot;a6f8e8e41bfdb2b4&quot;, &quot;a71b237e6249fdfb&quot;, &quot;a72bf1b6f13a4ae0&quot;, &quot;a72d61c8cae2f693&quot;, &quot;a73613bd82861682&quot;, &quot;a73f7195749b7e54&quot;, &quot;a75672cf919d69a8&quot;, &quot;a75e7ae610f6ab5e&quot;, &quot;a779de91594d822d&quot;, &quot;a7ae6a02a9861f21&quot;, &quot;a7b20010406ffc9b&quot;, &quot;a7bd1e5b21904ac0&quot;, &quot;a7ded23f92a8c186&quot;, &quot;a7eca774d08d569f&quot;, &quot;a80c1af4baae99c0&quot;, &quot;a80d9d6e92e8910c&quot;, &quot;a8119311e46b4178&quot;, &quot;a830834cfdceaae5&quot;, &quot;a8555faaeab35a0d&quot;, &quot;a856b44de9c2d44d&quot;, &quot;a8ad7671f53831c5&quot;, &quot;a8cf19194d7fd3cb&quot;, &quot;a8d344d84993ed6c&quot;, &quot;a8d3caa2feaf3df9&quot;, &quot;a8f9c2bc26d02b65&quot;, &quot;a913831ee3ca2e94&quot;, &quot;a94be1500632a1c5&quot;, &quot;a950362ddd5471b7&quot;, &quot;a95a2bd33f22df49&quot;, &quot;a9642b349b043274&quot;, &quot;a9a3284e9b6ea7bd&quot;, &quot;a9aed6bb5e13a207&quot;, &quot;a9ba98e48e8f55ba&quot;, &quot;a9c8ff46ec2aa774&quot;, &quot;a9c946607d2e1158&quot;, &quot;a9e1e6a0945389da&quot;, &quot;a9ede78517107cb1&quot;, &quot;a9faaaa9087e6aed&quot;, &quot;aa16ee57174d7951&quot;, &quot;aa93be55cd277a0f&quot;, &quot;aac5998eca4f7269&quot;, &quot;aad00a007dff37d2&quot;, &quot;aae694f7ce51f449&quot;, &quot;ab184be39be396c4&quot;, &quot;ab3b2aa36bac221e&quot;, &quot;ab58664a2e351f18&quot;, &quot;ab9117d57dd7fc17&quot;, &quot;ab980ca87f9544e8&quot;, &quot;abbe492ba352d84d&quot;, &quot;abf2756f198acdd1&quot;, &quot;ac0362e4a5bebfb4&quot;, &quot;ac1d91a9ea023b1b&quot;, &quot;ac5143ab199f1480&quot;, &quot;ac5e2fbd2f934f32&quot;, &quot;ac63a6a6980f82a7&quot;, &quot;ac93441590b2a04f&quot;, &quot;ac9f58686622e00e&quot;, &quot;acadaf98d967436f&quot;, &quot;acaed01dda225a02&quot;, &quot;acb73bcc97b5ae7e&quot;, &quot;accc43dff4ab43a2&quot;, &quot;ad04e63bb7238db0&quot;, &quot;ad1134bb5fb71be5&quot;, &quot;ad3ece14f7e9da09&quot;, &quot;ad40b99ed50ce270&quot;, &quot;ad642438cf969d71&quot;, &quot;ad78c9c9f1e13526&quot;, &quot;ad97c5c8aa6f9aa4&quot;, &quot;ad9b1a84cc9fbe4e&quot;, &quot;adbc8e167fbf210e&quot;, &quot;adc59a3cf8039086&quot;, &quot;adfc92aa3186417f&quot;, &quot;ae1ac65ed0b9106e&quot;, &quot;ae208093d33cbd58&quot;, &quot;ae2a57bd71527440&quot;, &quot;ae7368ecb12d8274&quot;, &quot;aebf7f2bb8504e88&quot;, &quot;aec059de6da0603c&quot;, &quot;aecd8d9f7cff4264&quot;, &quot;aedf38075de11777&quot;, &quot;aef6f412b691c1ff&quot;, &quot;aef983ed025b29ef&quot;, &quot;af09f7dfdaa6f420&quot;, &quot;af0b14b10ff989c3&quot;, &quot;af17dd70623a63f8&quot;, &quot;af20274203949223&quot;, &quot;af2a08999a552f38&quot;, &quot;af3e329e17bac235&quot;, &quot;af5e077d8ecbfdef&quot;, &quot;af62849ecf490255&quot;, &quot;af6b80c601dc9b30&quot;, &quot;af6f441da935e122&quot;, &quot;af7b1d985248f049&quot;, &quot;af92dac8b435e95f&quot;, &quot;afad22634fb252b4&quot;, &quot;afd83bce15cb4f2e&quot;, &quot;afeffcff66249068&quot;, &quot;aff1d676bd033e11&quot;, &quot;b010cd7e28d20195&quot;, &quot;b016769a73c289cb&quot;, &quot;b016e2d1ebdc4d4b&quot;, &quot;b0198a10df6e19f4&quot;, &quot;b04fd677c740d2cc&quot;, &quot;b05c710107a8d3b3&quot;, &quot;b0613cfb4d8c56de&quot;, &quot;b08bc8797c037708&quot;, &quot;b0c04be7d15de1f7&quot;, &quot;b0cf1b8fe4ece02e&quot;, &quot;b0d728713c3f7b22&quot;, &quot;b0ddc2b10dcec164&quot;, &quot;b108686a43604bfa&quot;, &quot;b1261e97f64d0b9a&quot;, &quot;b1265ea401d20fe6&quot;, &quot;b1382a66ca1c7603&quot;, &quot;b15e6c13f1ac8975&quot;, &quot;b18c540bee268a01&quot;, &quot;b19a37987435a6d1&quot;, &quot;b19f893e8aba1515&quot;, &quot;b1b59310ca4c4da5&quot;, &quot;b1c6305c5025c66f&quot;, &quot;b1e2b6790eaaa826&quot;, &quot;b1e876d621c29203&quot;, &quot;b1f8429b641cd05f&quot;, &quot;b1ff4f514d9c317a&quot;, &quot;b200a9802e5cf634&quot;, &quot;b210489aa70d9bdd&quot;, &quot;b263fdb174ff0d7e&quot;, &quot;b2664ca63855c146&quot;, &quot;b2a84638db92d53a&quot;, &quot;b2b51661cb678d10&quot;, &quot;b2be0506019eb0b8&quot;, &quot;b31c04d0b945c426&quot;, &quot;b34b0d38612915a4&quot;, &quot;b36333168a31c5fb&quot;, &quot;b36811876341f40e&quot;, &quot;b3b266bb89db2e9c&quot;, &quot;b3cda56170b59dd8&quot;, &quot;b3e8c2a59a0d990a&quot;, &quot;b3f411ccd336a47f&quot;, &quot;b3f92a7f826dd67d&quot;, &quot;b3fe137fc9648fe1&quot;, &quot;b40bf9ac9b07d821&quot;, &quot;b4bc58a2d8a5c333&quot;, &quot;b4e969239f4870de&quot;, &quot;b50d083048f5837e&quot;, &quot;b51826344ad141ad&quot;, &quot;b54211ab6d6e143c&quot;, &quot;b580193644314f5d&quot;, &quot;b585db023a619193&quot;, &quot;b5864054a515596c&quot;, &quot;b598f5c91517057a&quot;, &quot;b5a9229133b61371&quot;, &quot;b62326ab19d237ef&quot;, &quot;b6247603dab5bea3&quot;, &quot;b63f72eabc18cf6e&quot;, &quot;b6641e7847ab193c&quot;, &quot;b6b771d5ea89e814&quot;, &quot;b6d33716afff6504&quot;, &quot;b6ece388f80aef26&quot;, &quot;b6f98a3f03c53ac2&quot;, &quot;b708615015ecc7aa&quot;, &quot;b73bf0074ab3bd3d&quot;, &quot;b74b7a7db47ce39f&quot;, &quot;b75ef3c1230e4cb8&quot;, &quot;b76db91f08e96c02&quot;, &quot;b788883588c7ed0f&quot;, &quot;b792da04a69c5a25&quot;, &quot;b7cc368c2e3c1dec&quot;, &quot;b7e6b72b90f082e9&quot;, &quot;b81f4cb5a45e03ce&quot;, &quot;b860fb7296c8d5f7&quot;, &quot;b87990c2c52b17a5&quot;, &quot;b8a3a0b581e4c7d9&quot;, &quot;b8c0f226a7e94005&quot;, &quot;b8c7a5b92fc7055f&quot;, &quot;b8ca12aff3a688cb&quot;, &quot;b8d0ed2d56c0c9f8&quot;, &quot;b8ea5835727a1f55&quot;, &quot;b906405e808ae21b&quot;, &quot;b93ce4c2afe9784d&quot;, &quot;b9436d5d65d046ae&quot;, &quot;b94bec68835ac197&quot;, &quot;b953fa4add393694&quot;, &quot;b964be99329b0fd5&quot;, &quot;b96967ddf18fd1a4&quot;, &quot;b99a68a915f714cc&quot;, &quot;b9aafe02ae0c4b6f&quot;, &quot;b9dd22e50bbd1164&quot;, &quot;b9e1734fc075a910&quot;, &quot;b9ee337dec6f6051&quot;, &quot;b9fc8a8b7f074f7d&quot;, &quot;ba067dac411268e9&quot;, &quot;ba203d138a3aa25f&quot;, &quot;ba20720d7372111f&quot;, &quot;ba277ef5e792bdeb&quot;, &quot;ba51fd5e6067513d&quot;, &quot;ba5ac4e3c35024be&quot;, &quot;ba61834756380190&quot;, &quot;ba84766e3520395d&quot;, &quot;ba8dbfeacc98f6f4&quot;, &quot;ba9e4eca7c3e76ff&quot;, &quot;bab9e7e2ed98f749&quot;, &quot;bac7762ed2da2712&quot;, &quot;bb2b73a05b60f236&quot;, &quot;bb30e5790a8a481b&quot;, &quot;bb901ac332a41239&quot;, &quot;bb9a059c7638cf79&quot;, &quot;bbdeebfb4b95c4d8&quot;, &quot;bbf3e662150bbad5&quot;, &quot;bc01fd1709040cab&quot;, &quot;bc2f65e1d42eea25&quot;, &quot;bc4c2daaba238893&quot;, &quot;bc4cc49da7adcf69&quot;, &quot;bc6fdc77235b0143&quot;, &quot;bca62bf9464296b6&quot;, &quot;bcff4e24c1c3bea6&quot;, &quot;bcff7face512d783&quot;, &quot;bd1a51d8024126a4&quot;, &quot;bd4e95941994ad89&quot;, &quot;bd60ef65c33930bd&quot;, &quot;bd8ac3cdd775dc5e&quot;, &quot;bdb900ecd59e6b4e&quot;, &quot;bdcba5af2939c074&quot;, &quot;bdd4dcc134afc63f&quot;, &quot;be190e0d5a5e9095&quot;, &quot;be2e3b7c21f37e8f&quot;, &quot;be602883c6dfe303&quot;, &quot;bed07d69c744e8eb&quot;, &quot;bedc90b21e60776e&quot;, &quot;befc4e22b85237e1&quot;, &quot;befc5b0482c0f987&quot;, &quot;bf2a888edee920f3&quot;, &quot;bf3ee2544a2dae2f&quot;, &quot;bf5f1d2dbb9a4738&quot;, &quot;bf765ef81ef99718&quot;, &quot;bf7fa74f65a93f50&quot;, &quot;bff4a7e077d8e7ad&quot;, &quot;bfffb92e716b4ea0&quot;, &quot;c0342413f04911e1&quot;, &quot;c0597de32ac14911&quot;, &quot;c06b48196f173641&quot;, &quot;c06c5394f96aa887&quot;, &quot;c082f59300420870&quot;, &quot;c084208e769963aa&quot;, &quot;c0a154c7e46569b7&quot;, &quot;c0c8a8b36b52155c&quot;, &quot;c0f6e60be4c26bee&quot;, &quot;c0f73ad6b5b4c61b&quot;, &quot;c0f8df7d3ac38942&quot;, &quot;c10c11c5fbd34b96&quot;, &quot;c1293cf41cb009ed&quot;, &quot;c176edd64b93510e&quot;, &quot;c181e03aaa3ea16d&quot;, &quot;c1880f6952b14ddd&quot;, &quot;c18f02addfcb7bf0&quot;, &quot;c19f707c3b94d5ac&quot;, &quot;c1ac537b30b23bf2&quot;, &quot;c1af3b979f1846a4&quot;, &quot;c1cdd2ee0ee4d42f&quot;, &quot;c1e7ffb403a840a2&quot;, &quot;c1f89689fff4c5fb&quot;, &quot;c231575b5371343a&quot;, &quot;c23c10ee5251bd88&quot;, &quot;c26552f5c7ff5fd0&quot;, &quot;c2785d99709cedb7&quot;, &quot;c27dbcfae77429ba&quot;, &quot;c29f295194045aa1&quot;, &quot;c29f53e8cd9df7eb&quot;, &quot;c2d11533cf018b3c&quot;, &quot;c2d46b111f4b796d&quot;, &quot;c30742bf6c357983&quot;, &quot;c3328e4c3388fb87&quot;, &quot;c33483a091137b74&quot;, &quot;c342d343cfc62157&quot;, &quot;c346e22e1e647ec3&quot;, &quot;c3bc0ec391d0c975&quot;, &quot;c3d1a6064fa77969&quot;, &quot;c3e690e23c402e79&quot;, &quot;c3f49092bea02ace&quot;, &quot;c3ff0a47d91f975b&quot;, &quot;c408a4ac7813b287&quot;, &quot;c42c9606ae7eb4e3&quot;, &quot;c481fca8f949ab7c&quot;, &quot;c494d2cb47049ba2&quot;, &quot;c4a6b3fd2e059533&quot;, &quot;c4b4cdd402a3ddb5&quot;, &quot;c4c03ea3a75ee11a&quot;, &quot;c4c0a1626c27d147&quot;, &quot;c4dca385b1d2b185&quot;, &quot;c4dce2e61fb819b5&quot;, &quot;c500b2f85f5d645e&quot;, &quot;c54528fbfeaa90ec&quot;, &quot;c54fa5564172c007&quot;, &quot;c560c42ff309d571&quot;, &quot;c5bd09e5e975fe74&quot;, &quot;c5cf805ceae777ec&quot;, &quot;c5de061f337bc6ef&quot;, &quot;c6045235cce179a5&quot;, &quot;c606288ea89a6b76&quot;, &quot;c61ee2c00ba7a207&quot;, &quot;c627aaeab58326d0&quot;, &quot;c635aa93d35b615a&quot;, &quot;c642a218387d7751&quot;, &quot;c651f952c164facf&quot;, &quot;c652ac1bf14e8dbf&quot;, &quot;c658ec57f44ffc81&quot;, &quot;c659e424b992c078&quot;, &quot;c66ced817a5d2aac&quot;, &quot;c6841141ab6bd269&quot;, &quot;c6aa2042f83bd10d&quot;, &quot;c6bb02a023e067b3&quot;, &quot;c6d22da7bc727d27&quot;, &quot;c6e441304ef4bdd9&quot;, &quot;c71e040b8be05c54&quot;, &quot;c7218ad0e5769972&quot;, &quot;c7222c2e66a1e2e4&quot;, &quot;c754b37c6563a5d6&quot;, &quot;c7627f810af31c6d&quot;, &quot;c76f00d150749e59&quot;, &quot;c782f07d97f09b34&quot;, &quot;c78e5065f8fac339&quot;, &quot;c84e534703bbbd6b&quot;, &quot;c85c22632f372e71&quot;, &quot;c85d0838417c1ad0&quot;, &quot;c8620ed39c12bc1d&quot;, &quot;c8887f214e07b2c0&quot;, &quot;c8af3619569ebe70&quot;, &quot;c8f564d79de20b16&quot;, &quot;c8f63bd40afc23b0&quot;, &quot;c943413fa8b7c97e&quot;, &quot;c96ab54c4df9f26d&quot;, &quot;c974a022522e271c&quot;, &quot;c98bef76aa12bccf&quot;, &quot;c9ecea0e29a864bc&quot;, &quot;c9f369bc3dc61453&quot;, &quot;c9f9d405644fe198&quot;, &quot;ca3f4583952bffca&quot;, &quot;ca7d59543f5d624e&quot;, &quot;ca80e2afae593200&quot;, &quot;cae2572a9d5f4859&quot;, &quot;cae2d737fe249c7c&quot;, &quot;cb15099f5b9f0782&quot;, &quot;cb26f4b4a95721e8&quot;, &quot;cb8e7669bfc1aa55&quot;, &quot;cbb5114c1a771458&quot;, &quot;cbbb32a11c9ff1f1&quot;, &quot;cbd54f07f3a8fec3&quot;, &quot;cbdd8fed40eaf10e&quot;, &quot;cbf1f5c9382d6367&quot;, &quot;cbf6285be2bddefc&quot;, &quot;cbff836e000c4069&quot;, &quot;cc1b4336a01cd2bf&quot;, &quot;cc2ce819da6d635a&quot;, &quot;cc2e525f3b5a51c7&quot;, &quot;cc575a0eb64c4b07&quot;, &quot;ccad3f19c8ac6264&quot;, &quot;ccf6bfad0a43d1ad&quot;, &quot;cd0e5e350ab84be6&quot;, &quot;cd185aebd625a8fd&quot;, &quot;cd60946803fdf1a7&quot;, &quot;cd9286d3fb6ef71a&quot;, &quot;cda5f2c5abe03eaf&quot;, &quot;cdabbabd2571f0fa&quot;, &quot;cde875053c52186e&quot;, &quot;cdfb961bc8ed050d&quot;, &quot;ce450b2e30f2e729&quot;, &quot;ce6f8bdc8660dfbd&quot;, &quot;ce7f5011ca21a30e&quot;, &quot;ce882186d7e06c66&quot;, &quot;ce91018d6510e11d&quot;, &quot;ce9692c03763a282&quot;, &quot;cec1a29694283364&quot;, &quot;cee3329636938f73&quot;, &quot;cef791fb4dbb3312&quot;, &quot;cf1b94c9a141b9e0&quot;, &quot;cf24265b188e96d4&quot;, &quot;cf303973f7b276e4&quot;, &quot;cf523af681d5509e&quot;, &quot;cf9d67bbb5ee5f70&quot;, &quot;cfdda3140701a3ee&quot;, &quot;cfeac843b34780d8&quot;, &quot;d031fdf3352630c0&quot;, &quot;d052d09f0433db8a&quot;, &quot;d08107b3407b57ec&quot;, &quot;d0851c6567b2e5a7&quot;, &quot;d0a81ddcd4b53bb4&quot;, &quot;d0a988bdbe3c9c19&quot;, &quot;d0d605ff7fe61ca4&quot;, &quot;d0d636ef4927e398&quot;, &quot;d0d854cb8cf6eea1&quot;, &quot;d0e26d9b9341b0e4&quot;, &quot;d0f30788749d8b47&quot;, &quot;d0f37207ea4fa31a&quot;, &quot;d138ac66474951b5&quot;, &quot;d1659b24ee159aad&quot;, &quot;d16f58615b440875&quot;, &quot;d1afe7342cc1ec91&quot;, &quot;d1dba4b503ea003f&quot;, &quot;d22726dac98571e8&quot;, &quot;d24e173823f16bcd&quot;, &quot;d2599228eb1a9230&quot;, &quot;d25d88d3c38ce285&quot;, &quot;d291b85fffc74cc5&quot;, &quot;d2ae341d5e153c23&quot;, &quot;d2cb37370ddb2100&quot;, &quot;d2eba36ae3c6a774&quot;, &quot;d3509041f87148bd&quot;, &quot;d360f8a355756be0&quot;, &quot;d389b121715acf40&quot;, &quot;d390fbe2d30130fb&quot;, &quot;d3ab7bd45d044335&quot;, &quot;d3c9c20c6c84f3bc&quot;, &quot;d3cb802e6ef58055&quot;, &quot;d3dedaf466ca2125&quot;, &quot;d3ed7a5686b86be1&quot;, &quot;d4174adfac6ed50e&quot;, &quot;d41ddc048394b406&quot;, &quot;d43901767814cb23&quot;, &quot;d4619398f62ff0c2&quot;, &quot;d47c948eefc4be71&quot;, &quot;d48aaf47394c68b7&quot;, &quot;d498f7fb6d980e15&quot;, &quot;d4c0c2a60f80e57d&quot;, &quot;d4c99c55c6fb4ea0&quot;, &quot;d4f49477394089d3&quot;, &quot;d4fa692c2bc2107c&quot;, &quot;d50bf4fefdb96fa4&quot;, &quot;d51e89f45cdde66a&quot;, &quot;d53f85b9f9873020&quot;, &quot;d541b87473d3faac&quot;, &quot;d5654f0ff3134327&quot;, &quot;d56ad43f5d5405af&quot;, &quot;d59efaeb0fd97757&quot;, &quot;d5da5023a86340d3&quot;, &quot;d5ea1d505b7ac5fe&quot;, &quot;d6292a504adbd6db&quot;, &quot;d6817e695a4124f8&quot;, &quot;d6b028af331f4fe4&quot;, &quot;d6c1ac9926fd311c&quot;, &quot;d6d09a096b941bbe&quot;, &quot;d6d6011a7f345e1d&quot;, &quot;d705bafe4457f68c&quot;, &quot;d727e167b4b2cdc8&quot;, &quot;d76bc39837cab8b5&quot;, &quot;d775391292f49c2c&quot;, &quot;d7f7ec8e67f421b3&quot;, &quot;d84f86cc80e1e7af&quot;, &quot;d8af47e6c156d2df&quot;, &quot;d8dbd10c169a675c&quot;, &quot;d8deee3c5131e210&quot;, &quot;d915b6b245ed132a&quot;, &quot;d9163b2210e1947b&quot;, &quot;d925dbe9383e1727&quot;, &quot;d94cc34b3c492d7a&quot;, &quot;d98aa2408a12170d&quot;, &quot;d9ef115b3dcab5d3&quot;, &quot;da0be14465f0caf3&quot;, &quot;da0cde22fcf5dfcf&quot;, &quot;da3137c26423271a&quot;, &quot;da36cad9cda94266&quot;, &quot;da38aca3a392a49c&quot;, &quot;da5a1e3735db8ebe&quot;, &quot;da78864e9911178a&quot;, &quot;da7fc6fa4b23a06a&quot;, &quot;da9dcda77edb250c&quot;, &quot;db2dc141b39ccfc3&quot;, &quot;db31347b7d9d850b&quot;, &quot;db3be70dd58c4c3b&quot;, &quot;db7092b468a42f06&quot;, &quot;db804541680ca518&quot;, &quot;dba025e079f3129f&quot;, &quot;dbb67ed73a780ffc&quot;, &quot;dbcb1fc0792a0fb9&quot;, &quot;dbd9f0e78868497d&quot;, &quot;dbfbdef2a2f511e9&quot;, &quot;dc2b27a33c6a05f3&quot;, &quot;dc49547fa790dc9a&quot;, &quot;dcdf611c194d74a5&quot;, &quot;dcdf6fec8bb17979&quot;, &quot;dd2799b0ed412743&quot;, &quot;dd7c02ddb4091a64&quot;, &quot;dd86bc9eff567e9b&quot;, &quot;dd8f98e3e99123c3&quot;, &quot;dda8e0dff265dd5f&quot;, &quot;ddb64e3f1b82bae8&quot;, &quot;ddbb8cc2f16c03c3&quot;, &quot;ddbe4ca931df74dd&quot;, &quot;ddd2743ca0c192ad&quot;, &quot;ddf07e3c7441dcd9&quot;, &quot;ddff40e8601d3fa4&quot;, &quot;de19bd6c0e6c87bc&quot;, &quot;de30119c698896bf&quot;, &quot;de3dad6d544e0d10&quot;, &quot;de51ec6e4d04f5b4&quot;, &quot;de72ebb5ef0ac390&quot;, &quot;de82a439108753c4&quot;, &quot;de8dfd2cb3036578&quot;, &quot;de953bb23b792ac3&quot;, &quot;de9e6cfb9672b6f5&quot;, &quot;dea97302a115b19e&quot;, &quot;deb3fea34219950b&quot;, &quot;debdb30194988328&quot;, &quot;dee4f4e703dd6d49&quot;, &quot;def31364d2f53930&quot;, &quot;deff69463b8d09f2&quot;, &quot;df084ce6104646db&quot;, &quot;df0852e9e78ad43d&quot;, &quot;df134b8a760b7802&quot;, &quot;df235d7d90be21c9&quot;, &quot;df38a77c956f2de9&quot;, &quot;df3fad1ab51131ed&quot;, &quot;df650f5a70ab7cd6&quot;, &quot;df7447a940ebdaa5&quot;, &quot;dfb74e9fb672fbd7&quot;, &quot;dff583f31bb725f6&quot;, &quot;e0022aba77363d51&quot;, &quot;e0108e2ddfe7d37d&quot;, &quot;e020ab2664fd6f2d&quot;, &quot;e066e3b882399028&quot;, &quot;e079b51cd3c49f0d&quot;, &quot;e096486ff87e5aeb&quot;, &quot;e09fcec425cbf137&quot;, &quot;e0a8d8c892e8f09f&quot;, &quot;e0f698c03880ccb2&quot;, &quot;e113ccc8cd878f21&quot;, &quot;e12098a7c80dc97d&quot;, &quot;e1349432b99f267d&quot;, &quot;e137eee9733ded12&quot;, &quot;e1c402d0deaea3e7&quot;, &quot;e1d2f87490595729&quot;, &quot;e1d4ed3800c7b0f6&quot;, &quot;e1f38a061412137a&quot;, &quot;e23e1bbc145e0051&quot;, &quot;e25d8b2a25d398a3&quot;, &quot;e29c5f6c3e41531a&quot;, &quot;e2a0a5d001abcd45&quot;, &quot;e2a7c7bc70153f98&quot;, &quot;e2bffc415c6fb941&quot;, &quot;e2dafab554b8073b&quot;, &quot;e2e489cd96b49859&quot;, &quot;e31a7396a27c0b09&quot;, &quot;e3220033efbdc789&quot;, &quot;e32c239e2405652d&quot;, &quot;e3364964e4b85d58&quot;, &quot;e346830b325cf67a&quot;, &quot;e352dbe7bc82c539&quot;, &quot;e37cd4a1e65adfc1&quot;, &quot;e39a17a441fea3e4&quot;, &quot;e3a29ceaa52d667d&quot;, &quot;e3b2b2e4dbeaec23&quot;, &quot;e3c04d0bd6e911b7&quot;, &quot;e3ec4008c82f2c2d&quot;, &quot;e410e970faceab86&quot;, &quot;e41be8e88e37146c&quot;, &quot;e42d0a5d1698e029&quot;, &quot;e432c75b7a476453&quot;, &quot;e438aebe52616d81&quot;, &quot;e448b75b3e36b7f4&quot;, &quot;e45213be946a20d5&quot;, &quot;e483c0466010a42e&quot;, &quot;e487e604accf6baf&quot;, &quot;e493e2fd4d4c00c5&quot;, &quot;e4ab48074f9d29ae&quot;, &quot;e4bfd34af279bc46&quot;, &quot;e4c19fe986afedc9&quot;, &quot;e4dd2c94ecb2427c&quot;, &quot;e5248cf6d14bcc97&quot;, &quot;e5380b268c450eb5&quot;, &quot;e53c6846e8598588&quot;, &quot;e559d373b4e56a2f&quot;, &quot;e566136bbb139e7c&quot;, &quot;e58c9fb537c62e1d&quot;, &quot;e60e2d3ae985adcb&quot;, &quot;e628a105a602175e&quot;, &quot;e636c861e73b25d6&quot;, &quot;e643fdc15f3a4226&quot;, &quot;e653f7bf92b7807b&quot;, &quot;e65ada7fff5410e2&quot;, &quot;e673a46ac69bcbc2&quot;, &quot;e695408db976a5eb&quot;, &quot;e6ad66da6994dd70&quot;, &quot;e6b19ce7c3e02268&quot;, &quot;e6b7ec484fec7648&quot;, &quot;e6cdd4b8e68c51f8&quot;, &quot;e6d575e5ccd8cbfe&quot;, &quot;e6db9027f687a404&quot;, &quot;e70ee99ed34d07c7&quot;, &quot;e7665ecd797f6bc4&quot;, &quot;e7816e8c0c83fac1&quot;, &quot;e7c3268fa11f3f66&quot;, &quot;e7cee4ae7dea6c85&quot;, &quot;e86829afcddee6b1&quot;, &quot;e88d7d319b44943f&quot;, &quot;e8c04ba9dee8642b&quot;, &quot;e8c7f97170b51483&quot;, &quot;e8ce49a690a9432d&quot;, &quot;e8e603d1f0a2805f&quot;, &quot;e8f97ae951d8b000&quot;, &quot;e92f83ac2657ae10&quot;, &quot;e948e8d50325fe40&quot;, &quot;e95c3d880f0a0188&quot;, &quot;e97fc8f51d137315&quot;, &quot;e9a0769ec9cca701&quot;, &quot;e9b5fd2194c8597e&quot;, &quot;e9b73ba3ead783d7&quot;, &quot;e9c14bc67a752bfc&quot;, &quot;e9c16353cec5d770&quot;, &quot;ea2cb1eaebb3b355&quot;, &quot;ea5cb4382c23fd0e&quot;, &quot;ea63ff7d76b09f41&quot;, &quot;eaa247ae4e1ba374&quot;, &quot;eaae2801452e346b&quot;, &quot;eab68274e2dd3232&quot;, &quot;eaca25dba08ab744&quot;, &quot;ead15151e76dde27&quot;, &quot;ead24cb6615165dd&quot;, &quot;eaf6849e1f1909f5&quot;, &quot;eb306b37a343f087&quot;, &quot;eb3407eb84d0a053&quot;, &quot;eb35b988dbc7fb6c&quot;, &quot;eb41bf1141dcf287&quot;, &quot;eb4bc8f793237083&quot;, &quot;eb6b584ffa40307e&quot;, &quot;eb786d76455ced9d&quot;, &quot;eb920fe03ee1fb13&quot;, &quot;ebbbd003647416b7&quot;, &quot;ebcf1e2c0a36eb84&quot;, &quot;ebf42985b9eddcff&quot;, &quot;ec384fc5be34406f&quot;, &quot;ec4fe1a5404940fc&quot;, &quot;ec69fe70dd08eb01&quot;, &quot;ec8cda46020412a1&quot;, &quot;ec8fbed8d13719c3&quot;, &quot;ecf3145ddfee340e&quot;, &quot;ed284f120014e1b0&quot;, &quot;ed2924e7b89b3e28&quot;, &quot;ed328319db118198&quot;, &quot;ed93844190990866&quot;, &quot;ed9a45efd8de6c40&quot;, &quot;ed9cda5a7fb01d44&quot;, &quot;ede2a18362d175aa&quot;, &quot;ee20f987a6662447&quot;, &quot;ee4234893d5fe619&quot;, &quot;ee6d0ee2c8ec2945&quot;, &quot;ee7cd46d6404547e&quot;, &quot;eeb12ddd2bfa3a3f&quot;, &quot;eebb1f1fa196f7aa&quot;, &quot;eec90c82c6d60416&quot;, &quot;eed453eca7b45a9c&quot;, &quot;eed4e7334760bf0d&quot;, &quot;eed6f64d1788304b&quot;, &quot;eefc3aee7356848d&quot;, &quot;ef15d73cde6db892&quot;, &quot;ef252f6aebd5bb17&quot;, &quot;ef536b68012c0dc7&quot;, &quot;ef76d67c3c39a54f&quot;, &quot;ef9879092a31c0c7&quot;, &quot;efab3a514d944384&quot;, &quot;efcf396c2f456c84&quot;, &quot;f01c35a89151e586&quot;, &quot;f030c159b1712853&quot;, &quot;f05c0e476958b0a0&quot;, &quot;f06249a1adae2ddf&quot;, &quot;f068547d8f2963bf&quot;, &quot;f07be7b66922efcf&quot;, &quot;f094683bea487268&quot;, &quot;f0aa2e733e5e12ed&quot;, &quot;f0b0843d9f9c0a7c&quot;, &quot;f0b5135da92dfd0d&quot;, &quot;f0bbc196e2cb0fc0&quot;, &quot;f1231b678f502f0a&quot;, &quot;f14c1e40ade4ea41&quot;, &quot;f18e2c0e90c6afb0&quot;, &quot;f1967ffc227d68b6&quot;, &quot;f1ea30b29cd913bf&quot;, &quot;f1eb6fc885c25f99&quot;, &quot;f1ed4303659bb512&quot;, &quot;f1f2d9e72cea4a5a&quot;, &quot;f1f7d99bbf748f1e&quot;, &quot;f2197b98edfbc45d&quot;, &quot;f24e96af5b0843e6&quot;, &quot;f260952af72580af&quot;, &quot;f281de6456b40959&quot;, &quot;f28959b72f607c09&quot;, &quot;f290cf159bb6d293&quot;, &quot;f2cfdd484651047c&quot;, &quot;f2d3140ffa2c6fef&quot;, &quot;f2e22f4ec703c23b&quot;, &quot;f2e8189826abb8be&quot;, &quot;f2ebdbad84e12165&quot;, &quot;f30f49aaf5312927&quot;, &quot;f36197032ad82f75&quot;, &quot;f363cdc81b8d9601&quot;, &quot;f366f629d268f472&quot;, &quot;f36fc19e32e79227&quot;, &quot;f375ed551c6a140a&quot;, &quot;f3836591a2cd8f1c&quot;, &quot;f39bc01979d16403&quot;, &quot;f3be85a778d06a09&quot;, &quot;f3cb3053364f36ed&quot;, &quot;f3cb61a8d5943b5a&quot;, &quot;f41cd9d3d8ac38d2&quot;, &quot;f468b34cc754dbee&quot;, &quot;f4a540c90886d232&quot;, &quot;f4ac4a8638a3c9ac&quot;, &quot;f4e1f0bc7c73479a&quot;, &quot;f515f4b5efac6af6&quot;, &quot;f5252bfacddc65b5&quot;, &quot;f53892efbba3e15f&quot;, &quot;f5416d0737d4b6da&quot;, &quot;f545ef439d320c18&quot;, &quot;f56ac962be03c341&quot;, &quot;f5757bc2edc59851&quot;, &quot;f5c749e0a5e2089b&quot;, &quot;f5ca2f198aaa2cea&quot;, &quot;f5d477bdded932e9&quot;, &quot;f5ea5edfe24ceab7&quot;, &quot;f5f4845377717b26&quot;, &quot;f628443ab3430205&quot;, &quot;f644785a0c7e7ba0&quot;, &quot;f65db49aeb14e7ba&quot;, &quot;f660220eb1275349&quot;, &quot;f683c9ce03fcd5e3&quot;, &quot;f68bdd52f588da3e&quot;, &quot;f6b73e3c3b1f6e13&quot;, &quot;f6c0fa3677013cf3&quot;, &quot;f6d6f326143bfac7&quot;, &quot;f6f5abd6c08fab94&quot;, &quot;f6fb709a6156affe&quot;, &quot;f72b9b5b80f7980c&quot;, &quot;f734636db353268d&quot;, &quot;f757b6029f26bda0&quot;, &quot;f7b3347793f918e5&quot;, &quot;f7d7530b3e729108&quot;, &quot;f84ca725aee112cf&quot;, &quot;f851540005b5999a&quot;, &quot;f8c42f3b1ac24a3a&quot;, &quot;f8cd06f3a893f417&quot;, &quot;f8d7a01b64f94d65&quot;, &quot;f8e0e95256c7b9db&quot;, &quot;f932d9d322578ecd&quot;, &quot;f965c92839cfa6a8&quot;, &quot;f9893447a0fb0da4&quot;, &quot;f99385bcfc4f68f8&quot;, &quot;f9b06e8f272490b0&quot;, &quot;f9ef157abfbe24d1&quot;, &quot;f9fda15248056c70&quot;, &quot;fa3b384b2936add1&quot;, &quot;fa5bcd292b1b2a4e&quot;, &quot;fabe584a17f006ba&quot;, &quot;fac63b1ccbcc1948&quot;, &quot;fb0dd2d62eef0260&quot;, &quot;fb137aa2b9b34729&quot;, &quot;fb288318aa2d99a4&quot;, &quot;fb5987c8b698f5e4&quot;, &quot;fb78cbf3506c1519&quot;, &quot;fbb06da72eecb16d&quot;, &quot;fbdb7107c69bdc89&quot;, &quot;fbee27bba8aa00e8&quot;, &quot;fc3a17bd10e5ab25&quot;, &quot;fc55fa4f85d2cfab&quot;, &quot;fc6dc28383bbcdb1&quot;, &quot;fc7e9e0edfab910d&quot;, &quot;fc8afd89095244c8&quot;, &quot;fcdacb7b33ef7cfe&quot;, &quot;fcff2493f4496c01&quot;, &quot;fd1852459679fd72&quot;, &quot;fd236cf0b19f9e86&quot;, &quot;fd39abf64220d72f&quot;, &quot;fd56475a4f81cf0b&quot;, &quot;fd668fb148e76e3d&quot;, &quot;fd7a482850c90e25&quot;, &quot;fd885062df80b2fe&quot;, &quot;fd96bbe7bc28e31a&quot;, &quot;fd9f7e2648694ab3&quot;, &quot;fda5178d521d9c4e&quot;, &quot;fde3b547321dae70&quot;, &quot;fe1539d5de63b9d3&quot;, &quot;fe1848eb485ec120&quot;, &quot;fe288862dab408b0&quot;, &quot;fe5505dbe4ed146a&quot;, &quot;fe709c96fe5fd2e1&quot;, &quot;fe8ab2d202e791a5&quot;, &quot;fe904278ecbcdc10&quot;, &quot;fec3eafcb93269b3&quot;, &quot;fee6ac8fb0b78723&quot;, &quot;ff1d466d970287d9&quot;, &quot;ff2762df0c07c2c7&quot;, &quot;ff7e03c733f7c007&quot;, &quot;ff9bccf3c0c798b7&quot;, &quot;ffce2bd76735a5ae&quot;, &quot;ffd1cb3377284ad2&quot;, &quot;ffde687fcc1e906c&quot;, &quot;fff24709396a805f&quot;]}" />
		</framework>
		<nncf>
			<friendly_names_were_updated value="True" />
			<quantization>
				<advanced_parameters value="{}" />
				<fast_bias_correction value="True" />
				<ignored_scope value="None" />
				<model_type value="None" />
				<preset value="mixed" />
				<subset_size value="192" />
				<target_device value="ANY" />
			</quantization>
			<version value="3.4.0" />
		</nncf>
	</rt_info>
</net>
