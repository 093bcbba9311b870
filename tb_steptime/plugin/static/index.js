var ue,rl,Cc,hn,Cr,ws,il,hs,ll,Er,Mr,al,Vo=Symbol.for("pv"),vs={},xs=[],Mc=/^m(i|n|o|s|text|space)$/,ul=Array.isArray,cl=xs.slice,On=Object.assign;function Ln(e){e&&e.parentNode&&e.remove()}function gs(e,t,o,n,s){var r={type:e,props:t,key:o,ref:n,__k:null,__:null,__b:0,__e:null,__c:null,constructor:Vo,__v:s||++rl,__i:-1,__u:0};return!s&&ue.vnode&&ue.vnode(r),r}function me(e){return e.children}function bs(e,t){this.props=e,this.context=t,this.__g=0}function Nn(e,t){if(t!=null){for(var o;t<e.__k.length;t++)if((o=e.__k[t])&&o.__e)return o.__e;if(typeof e.type!="function"||e.props.__P)return null}return e.__&&Nn(e.__,e.__i+1)}function Rr(e){(8&e.__g||(e.__g|=8,hn.push(e),ws++))&&Cr==ue.debounceRendering||((Cr=ue.debounceRendering)||queueMicrotask)(pl)}function pl(){try{for(var e,t,o,n,s,r,i,a=1;hn.length;)if(ue.__k&&ue.__k(),hn.length>a&&hn.sort(il),e=hn.shift(),a=hn.length,e&&8&e.__g&&(s=e.__P)&&(n=(t=e.__v).__e,r=[],i=[],(o=On({constructor:Vo},t)).__v=t.__v+1,ue.vnode&&ue.vnode(o),Pr(s,o,t,e.__n,s.namespaceURI,32&t.__u?[n]:null,r,n||Nn(t),32&t.__u,i),o.__v=t.__v,o.__.__k[o.__i]=o,hl(r,o,i),t.__=t.__e=null,o.__e!=n))for(;(o=o.__)&&o.__c&&!o.props.__P;)o.__e=null,o.__k.some(function(p){return p&&(o.__e=p.__e)})}finally{(ws=hn.length)&&(Cr||queueMicrotask)(pl)}}function fl(e,t,o,n,s,r,i,a,p,f,h){var d,b,_,v,y,M,T,S=n.__k||xs;for(ul(t)||(t=[t]),p=Rc(o,t,S,p,M=t.length),d=0;d<M;d++)(_=o.__k[d])!=null&&(b=~_.__i&&S[_.__i]||vs,_.__i=d,T=Pr(e,_,b,s,r,i,a,p,f,h),v=_.__e,(b.ref!=_.ref||8&b.__u)&&(b.ref&&Ar(b.ref,null,_,b),_.ref&&h.push(_.ref,_.__c||v,_)),y=y||v,!(4&_.__u)||_.__v&&p&&p==b.__e&&typeof _.type=="function"?typeof _.type=="function"&&T!==void 0?p=T:v&&(p=v.nextSibling):p=ml(_,p,e,!b.__v),b.__&&(b.__=b.__e=null),_.__u&=-21);return o.__e=y,p}function Rc(e,t,o,n,s){var r,i,a,p,f,h,d,b,_,v=o.length,y=v,M=0,T=0,S=e.__k=Array(s);for(r=0;r<s;r++)(i=t[r])!=null&&typeof i!="boolean"&&typeof i!="function"?(typeof i!="object"||i.constructor===String?i=S[r]=gs(null,i):ul(i)?i=S[r]=gs(me,{children:i}):i.constructor===Vo&&i.__b?i=S[r]=gs(i.type,i.props,i.key,i.ref,i.__v):S[r]=i,p=r+M,i.__=e,i.__b=e.__b+1,a=null,~(f=i.__i=Ec(i,o,p,y))&&(y--,(a=o[f])&&(a.__u|=2)),a&&a.__v?(i.__u|=16,f==p-1?M--:f==p+1?M++:f!=p&&(f>p?M--:M++,T=1)):(~f||(s>v?M--:s<v&&M++),typeof i.type!="function"&&(i.__u|=4))):S[r]=null;if(T){for(h=[],d=[],r=0;r<s;r++)if((i=S[r])&&16&i.__u){for(M=0,b=h.length;M<b;)h[_=M+b>>1]<i.__i?M=_+1:b=_;h[M]=i.__i,d[r]=M+1}for(M=h.length;r--;)d[r]&&(d[r]==M?M--:S[r].__u|=4)}if(y)for(r=0;r<v;r++)!(a=o[r])||2&a.__u||(a.__e==n&&(n=Nn(a)),Lr(a,a));return n}function ml(e,t,o,n){var s,r,i,a,p;if(typeof e.type=="function"){if(e.props.__P)return t;if(s=e.__k)for(r=0;r<s.length;r++)(i=s[r])&&(i.__=e,t=ml(i,t,o,!1));return t}for(t&&!t.parentNode&&(t=Nn(e))&&!t.parentNode&&(t=null),a=e.__e,p=t;p&&p.nodeType==8;)p=p.nextSibling;for(a!=p&&(!n&&o.moveBefore&&a.parentNode?o.moveBefore(a,t):o.insertBefore(a,t||null)),t=a;(t=t&&t.nextSibling)&&t.nodeType==8&&!t.data.startsWith("$s"););return t}function Ec(e,t,o,n){var s,r=e.key,i=e.type,a=t[o],p=a&&!(2&a.__u);if(a===null&&r==null||p&&r==a.key&&i==a.type)return o;if(n>(p?1:0)){for(s=o-1;s>=0;s--)if((a=t[s])&&!(2&a.__u)&&r==a.key&&i==a.type)return s;for(s=o+1;s<t.length;s++)if((a=t[s])&&!(2&a.__u)&&r==a.key&&i==a.type)return s}return-1}function sl(e,t,o){o==null&&(o=""),t[0]=="-"?e.setProperty(t,o):e[t]=o}function ds(e,t,o,n,s){var r,i;if(t=="style")if(typeof o=="string")e.style.cssText=o;else{if(typeof n=="string"&&(e.style.cssText=n=""),n)for(t in n)o&&t in o||sl(e.style,t);if(o)for(t in o)n&&o[t]===n[t]||sl(e.style,t,o[t])}else if(t[0]=="o"&&t[1]=="n")typeof o!="function"&&(o=null),(e.__e||(e.__e={}))[t]=o,o&&typeof n=="function"||(i=Mr[t]||(Mr[t]=Pc(t)),(e.__a||(e.__a={}))[t]=Er,r=t!=(t=t.replace(ll,"$1")),(t=t.slice(2))[0]<"a"&&(t=t.toLowerCase()),o?e.addEventListener(t,i,r):e.removeEventListener(t,i,r));else{if(s=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{return void(e[t]=o??"")}catch{}if(typeof o=="function")return;o==null||o===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&o==1?"":o)}}function Pc(e){return function(t){var o=this.__e;if(o){if(o=o[e],t[hs]==null)t[hs]=Er++;else if(t[hs]<this.__a[e])return;return o(ue.event?ue.event(t):t)}}}function Pr(e,t,o,n,s,r,i,a,p,f){var h,d,b,_,v,y,M,T,S,R,C,P,A,j,U,J,q,x,$=t.type;if(t.constructor!==Vo)return null;128&o.__u&&(p=32&o.__u,h=o.__c.__z)&&(t.__u|=p,d=r=[],h.nodeType==8?a=_s(h,r):r.push(h),a=r[0]||a),(h=ue.__b)&&h(t);e:if(typeof $=="function"){b=i.length;try{if(T=t.props,S=(h=$.prototype)&&h.render,R=(h=$.contextType)&&n[h.__c],C=h?R?R.props.value:h.__:n,(_=o.__c)?(t.__c=_,2&_.__g&&(_.__g|=1)):(S?t.__c=_=new $(T,C):(t.__c=_=new bs(T,C),_.constructor=$,_.render=Lc),R&&R.sub(_),_.state||(_.state={}),_.__n=n,_.__g|=8,_.__h=[],_.__k=[]),S&&(_.__s||(_.__s=_.state),$.getDerivedStateFromProps&&(_.__s==_.state&&(_.__s=On({},_.__s)),On(_.__s,$.getDerivedStateFromProps(T,_.__s)))),v=_.props,y=_.state,_.__v=t,o.__c){if(T!==v&&S&&!$.getDerivedStateFromProps&&_.componentWillReceiveProps&&_.componentWillReceiveProps(T,C),t.__v==o.__v&&!(8&_.__g)||!(4&_.__g)&&_.shouldComponentUpdate&&_.shouldComponentUpdate(T,_.__s,C)===!1){t.__v!=o.__v&&(_.props=T,_.state=_.__s,_.__g&=-9),t.__e=o.__e,t.__k=o.__k,t.__k.some(function(O){O&&(O.__=t)}),xs.push.apply(_.__h,_.__k),_.__k=[],_.__h.length&&i.push(_),a=Nn(o);break e}_.componentWillUpdate&&_.componentWillUpdate(T,_.__s,C),S&&_.componentDidUpdate&&_.__h.push(function(){_.componentDidUpdate(v,y,M)})}else S&&!$.getDerivedStateFromProps&&_.componentWillMount&&_.componentWillMount(),S&&_.componentDidMount&&_.__h.push(_.componentDidMount);_.context=C,_.props=T,_.__P=e,_.__g&=-5,P=ue.__r,A=S?1:25;do _.__g&=-9,P&&P(t),h=_.render(_.props,_.state=_.__s,_.context);while(8&_.__g&&--A);S&&(xs.push.apply(_.__h,_.__k),_.__k=[]),_.state=_.__s,_.getChildContext&&(n=On({},n,_.getChildContext())),S&&o.__c&&_.getSnapshotBeforeUpdate&&(M=_.getSnapshotBeforeUpdate(v,y)),j=h&&h.type===me&&h.key==null?h.props.children:h,T.__P&&(h=a,s=(e=T.__P).namespaceURI,p=r=null,o.props&&o.props.__P!=e&&(o.__k.some(function(O){O&&Lr(O,O)}),o.__k=null),a=o.__k&&Nn(o,0)),a=fl(e,j,t,o,n,s,r,i,a,p,f),T.__P&&(t.__e=null,a=h),t.__u&=-161,d&&d.some(Ln),_.__h.length&&i.push(_),1&_.__g&&(_.__g&=-4)}catch(O){if(i.length=b,t.__v=null,p||r)if(O&&O.then){if(t.__u|=128|p,r){for(~(q=r.indexOf(a||void 0))||(q=r.length);(x=r[q-1])&&x.nodeType==8;)q--;for(;q<r.length;q++)if(x=r[q])if(r[q]=null,U){if(x==J)break}else{if(x.nodeType!=8)break;x.data.startsWith("$s")&&(J=_s(U=x))}}if(!U){for(;a&&a.nodeType==8&&a.nextSibling;)a=a.nextSibling;U=a}(h=_s(U=t.__c.__z||(t.__c.__z=U)))?(t.__e=U,a=h):t.__e=a,a=a&&a.nextSibling}else r&&r.some(Ln);else t.__e=o.__e;t.__k||(t.__k=o.__k||[]),t.__k.some(function(H){H&&(H.__=t)}),O&&O.then||dl(t),(h=o.__c)&&h.__v!=t&&((t.__c=h).__v=t),ue.__e(O,t,o)}}else a=t.__e=Ac(o.__e,t,o,n,s,r,i,p,f,e);return(h=ue.diffed)&&h(t),a}function _s(e,t){if(e&&e.nodeType==8&&e.data.startsWith("$s"))for(var o=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith("$s"))o++;else if(e.data.startsWith("/$s")&&!--o)return e}t&&t.push(e)}}function dl(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(dl))}function hl(e,t,o){for(var n=0;n<o.length;)Ar(o[n++],o[n++],o[n++]);ue.__c&&ue.__c(t,e),e.some(function(s){try{e=s.__h,s.__h=[],e.some(function(r){r.call(s)})}catch(r){ue.__e(r,s.__v)}})}function Ac(e,t,o,n,s,r,i,a,p,f){var h,d,b,_,v,y,M,T,S=o.props||vs,R=t.props,C=t.type;if(C=="svg"?s="http://www.w3.org/2000/svg":C=="math"?s="http://www.w3.org/1998/Math/MathML":s||(s="http://www.w3.org/1999/xhtml"),r){for(h=0;h<r.length;h++)if((v=r[h])&&(C?v.localName==C:v.nodeType==3)){e=v,r[h]=null;break}}if(!e){if(T=f.ownerDocument||document,!C)return T.createTextNode(R);e=T.createElementNS(s,C,R.is?R:f),a&&(ue.__m&&ue.__m(t,r),a=!1),r=null}if(C){if(f=C=="template"&&e.content||e,r=C=="textarea"&&R.defaultValue!=null?null:r&&cl.call(f.childNodes),!a&&r)for(S={},h=0;h<e.attributes.length;h++)S[(v=e.attributes[h]).name]=v.value;for(h in S)v=S[h],h=="dangerouslySetInnerHTML"?b=v:h=="children"||h in R||h=="value"&&"defaultValue"in R||h=="checked"&&"defaultChecked"in R||ds(e,h,null,v,s);for(h in R)v=R[h],h=="children"?_=v:h=="dangerouslySetInnerHTML"?d=v:h=="value"?y=v:h=="checked"?M=v:a&&typeof v!="function"||S[h]===v||ds(e,h,v,S[h],s);d?(a||b&&(d.__html==b.__html||d.__html==e.innerHTML)||(e.innerHTML=d.__html),t.__k=[]):(b&&(e.textContent=""),(C=="foreignObject"||s=="http://www.w3.org/1998/Math/MathML"&&Mc.test(C))&&(s="http://www.w3.org/1999/xhtml"),fl(f,_,t,o,n,s,r,i,r?r[0]:o.__k&&Nn(o,0),a,p),r&&r.some(Ln)),a&&C!="textarea"||(h="value",C=="progress"&&y==null?e.removeAttribute(h):y==null||y===e[h]&&(C!="progress"||y)||ds(e,h,y,S[h],s),h="checked",M!=null&&M!=e[h]&&ds(e,h,M,S[h],s))}else S===R||a&&e.data==R||(e.data=R);return e}function Ar(e,t,o,n){try{typeof e=="function"?t?t.__x=e(t)||1:n&&(n=n.__c||n.__e)&&(t=n.__x)&&(n.__x=null,typeof t=="function"?t():e(null)):e.current=t}catch(s){ue.__e(s,o)}}function Lr(e,t,o){var n,s,r,i;if(ue.unmount&&ue.unmount(e),!(n=e.ref)||n.current&&n.current!=e.__e||Ar(n,null,t,e),n=e.__c){if(n.componentWillUnmount)try{n.componentWillUnmount()}catch(a){ue.__e(a,t)}n.__P=n.__n=null}if(n=e.__k)for(i=0;i<n.length;i++)n[i]&&Lr(n[i],t,typeof e.type!="function"||o&&!e.props.__P);o||((n=e.__c)&&(n=n.__z)&&(s=_s(n,r=[]))&&(n==e.__e&&r.some(Ln),Ln(s),Ln(n)),Ln(e.__e)),e.__e=e.__c=e.__=null}function Lc(e,t,o){return this.constructor(e,o)}function gl(e,t){var o,n,s,r;ue.__&&ue.__(e,t),t.nodeType==9&&(t=t.documentElement),n=(o=e&&32&e.__u)?null:t.__k,t.__k=gs(me,{children:[e]}),s=[],r=[],Pr(t,t.__k,n||vs,vs,t.namespaceURI,n?null:t.firstChild?cl.call(t.childNodes):null,s,n?n.__e:t.firstChild,o,r),hl(s,t.__k,r),t.__k.props.children=null}function ys(e){function t(o){var n,s;return this.getChildContext||(n=new Set,(s={})[t.__c]=this,this.getChildContext=function(){return s},this.shouldComponentUpdate=function(r){this.props.value!=r.value&&n.forEach(function(i){i.__g|=4,Rr(i)})},this.sub=function(r){n.add(r);var i=r.componentWillUnmount;r.componentWillUnmount=function(){n.delete(r),i&&i.call(r)}}),o.children}return t.__c="__cC"+al++,t.__=e,t.Provider=(t.Consumer=function(o,n){return o.children(n)}).contextType=t,t}ue={__e:function(e,t,o,n){for(var s,r,i;t=t.__;)if((s=t.__c)&&(t=s.__v)&&!(1&s.__g)){s.__g|=4;try{if((i=(r=s.constructor)&&r.getDerivedStateFromError)&&s.setState(r.getDerivedStateFromError(e)),s.componentDidCatch&&(s.componentDidCatch(e,n||{}),i=1),i&&8&s.__g)return void(s.__g|=2)}catch(a){e=a}}throw ws=0,e}},rl=0,Cc=function(e){return e!=null&&e.constructor===Vo},bs.prototype.setState=function(e,t){var o=this.__s;o&&o!=this.state||(o=this.__s=On({},this.state)),typeof e=="function"&&(e=e(On({},o),this.props)),e&&(On(o,e),this.__v&&(t&&this.__k.push(t),Rr(this)))},bs.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),Rr(this))},bs.prototype.render=me,hn=[],ws=0,il=function(e,t){return e.__v.__b-t.__v.__b},hs=Symbol(),ll=/(PointerCapture)$|Capture$/i,Er=0,Mr={},al=0;var bl='.uplot, .uplot *, .uplot *::before, .uplot *::after {box-sizing: border-box;}.uplot {font-family: system-ui, -apple-system, "Segoe UI", Roboto, "Helvetica Neue", Arial, "Noto Sans", sans-serif, "Apple Color Emoji", "Segoe UI Emoji", "Segoe UI Symbol", "Noto Color Emoji";line-height: 1.5;width: min-content;}.u-title {text-align: center;font-size: 18px;font-weight: bold;}.u-wrap {position: relative;user-select: none;}.u-over, .u-under {position: absolute;}.u-under {overflow: hidden;}.uplot canvas {display: block;position: relative;width: 100%;height: 100%;}.u-axis {position: absolute;}.u-legend {font-size: 14px;margin: auto;text-align: center;}.u-inline {display: block;}.u-inline * {display: inline-block;}.u-inline tr {margin-right: 16px;}.u-legend th {font-weight: 600;}.u-legend th > * {vertical-align: middle;display: inline-block;}.u-legend .u-marker {width: 1em;height: 1em;margin-right: 4px;background-clip: padding-box !important;}.u-inline.u-live th::after {content: ":";vertical-align: middle;}.u-inline:not(.u-live) .u-value {display: none;}.u-series > * {padding: 4px;}.u-series th {cursor: pointer;}.u-legend .u-off > * {opacity: 0.3;}.u-select {background: rgba(0,0,0,0.07);position: absolute;pointer-events: none;}.u-cursor-x, .u-cursor-y {position: absolute;left: 0;top: 0;pointer-events: none;will-change: transform;}.u-hz .u-cursor-x, .u-vt .u-cursor-y {height: 100%;border-right: 1px dashed #607D8B;}.u-hz .u-cursor-y, .u-vt .u-cursor-x {width: 100%;border-bottom: 1px dashed #607D8B;}.u-cursor-pt {position: absolute;top: 0;left: 0;border-radius: 50%;border: 0 solid;pointer-events: none;will-change: transform;/*this has to be !important since we set inline "background" shorthand */background-clip: padding-box !important;}.u-axis.u-off, .u-select.u-off, .u-cursor-x.u-off, .u-cursor-y.u-off, .u-cursor-pt.u-off {display: none;}';var Tl,ut,_l,Or=Object.is,Uo=0,Cl=[],ks=[],je=ue,wl=je.__r,vl=je.diffed,xl=je.__c,yl=je.unmount;function Bo(e){var t=Tl++;je.__h&&je.__h(ut,t,Uo||e),Uo=0;var o=ut.__H||(ut.__H={__:[],__h:[]});return o.__[t]||(o.__[t]={})}function _e(e){return Uo=1,Nc(El,e)}function Nc(e,t,o){var n,s=Bo(2);return s.t=e,s.__c||(s.__=[o?o(t):El(void 0,t),function(r){var i=(s.__N||s.__)[0],a=s.t(i,r);Or(i,a)||(s.__N=[a,s.__[1]],s.__c.setState({}))}],s.__c=ut,ut.__f||(ut.__f=!0,ut.shouldComponentUpdate=(n=ut.shouldComponentUpdate,function(r,i,a){var p=this.__H;if(!p)return!0;var f=!1,h=this.props!=r;if(p.__.some(function(b){b.__N&&(f=!0,Or(b.__[0],b.__N[0])||(h=!0))}),n){var d=n.call(this,r,i,a);return f?d||h:d}return!f||h}))),s.__}function mo(e,t){var o=Bo(3);!je.__s&&$r(o.__H,t)&&(o.__P=!0,o.__=e,o.u=t,ut.__H.__h.push(o))}function gn(e,t){var o=Bo(4);!je.__s&&$r(o.__H,t)&&(o.__P=!1,o.__=e,o.u=t,ut.__h.push(o))}function ho(e){return Uo=5,go(function(){return{current:e}},[])}function go(e,t){var o=Bo(7);return $r(o.__H,t)&&(o.__=e(),o.__H=t),o.__}function Ml(e,t){return Uo=8,go(function(){return e},t)}function Ye(e){var t=ut.context[e.__c],o=Bo(9);return o.c=e,t?(o.__==null&&(o.__=!0,t.sub(ut)),t.props.value):e.__}function Rl(e){for(var t,o=[],n=function(){try{Wo(t)}catch(s){e?je.__e(s,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw s},o.push(t))}};t=ks.shift();)n();ks=o}function $c(){var e;do for(Rl(1);e=Cl.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(Wo),t.__h.some(Nr),t.__h=[]}catch(o){t.__h=[],je.__e(o,e.__v)}}while(ks.length)}je.__k=Rl,je.__r=function(e){wl&&wl(e);var t=e.__c,o=t.__H;o&&(ut==t?t.__h=[]:(o.__h.some(Wo),o.__h.some(Nr)),o.__h=[],o.__.some(function(n){n.__N&&(n.__=n.__N),n.u=n.__N=void 0})),ut=t,Tl=0},je.diffed=function(e){vl&&vl(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&Sl(Cl.push(t)),t.__H.__.some(function(o){o.u&&(o.__H=o.u)})),ut=null},je.__c=function(e,t){t.some(function(o){try{o.__h.some(Wo),o.__h=o.__h.filter(function(n){return!n.__||Nr(n)})}catch(n){o.__h=[function(){throw n}]}}),xl&&xl(e,t)},je.unmount=function(e){yl&&yl(e);var t,o,n=e.__c;n&&n.__H&&(n.__H.__.some(function(s){try{if(s.__P&&s.__c){if(o===void 0){for(o=e.__;o&&(!o.__c||!o.__c.__P);)o=o.__;o=o&&o.__c}s.__P=o,Sl(ks.push(s))}else Wo(s)}catch(r){t=r}}),n.__H=void 0,t&&je.__e(t,n.__v))};var kl=typeof requestAnimationFrame=="function";function Dc(e){var t=function(){clearTimeout(o),kl&&cancelAnimationFrame(n),setTimeout(e)},o=setTimeout(t,35),n=kl&&requestAnimationFrame(t)}function Sl(e){e!=1&&_l==je.requestAnimationFrame||((_l=je.requestAnimationFrame)||Dc)($c)}function Wo(e){var t=e.__c;typeof t=="function"&&(e.__c=void 0,t())}function Nr(e){e.__c=e.__()}function $r(e,t){return!e||e.length!=t.length||t.some(function(o,n){return!Or(o,e[n])})}function El(e,t){return typeof t=="function"?t(e):t}var bo=["train","eval","predict"];var yt=window.frameElement?window.parent:window,Dr="steptime-reload";window.frameElement&&Object.assign(window.frameElement,{reload:()=>window.dispatchEvent(new Event(Dr))});function Pl(e){return window.addEventListener(Dr,e),()=>window.removeEventListener(Dr,e)}function Al(){return!document.hidden&&(window.frameElement?.getBoundingClientRect().height??1)>0}function Ll(){let[e]=_e(()=>matchMedia("(prefers-color-scheme: dark)")),t=()=>yt===window?e.matches:yt.document.body.classList.contains("dark-mode"),[o,n]=_e(t);return mo(()=>{let s=()=>n(t()),r=new MutationObserver(s);return r.observe(yt.document.body,{attributeFilter:["class"]}),e.addEventListener("change",s),()=>{r.disconnect(),e.removeEventListener("change",s)}},[]),document.documentElement.classList.toggle("dark",o),o}var Hr=["runs","step","compare","ranks","ops"],zr=["name","step time","throughput","gain"],Fc={view:Hr,mode:bo,clock:["device","host"],scale:["milliseconds","shares"],sort:zr,axis:["steps","wall time"]},Hc=["first","last","step","rank","warmup"],zc=["run","filter","hidden","baseline","candidate","metric","phase"],Fr="p.steptime.",bn={first:void 0,last:void 0},_o={...bn,step:void 0,rank:void 0,metric:void 0};function Ol(){let e=new URLSearchParams(yt.location.hash.slice(1)),t={},o=n=>e.get(Fr+n)??void 0;for(let[n,s]of Object.entries(Fc))t[n]=s.find(r=>r===o(n));for(let n of Hc)t[n]=/^\d{1,15}$/.test(o(n)??"")?Number(o(n)):void 0;for(let n of zc)t[n]=o(n);return t}function Ic(e,t){let o=yt.location.hash.slice(1).split("&"),n=Object.entries(e).filter(([,i])=>i!==void 0&&i!==""),s=[...o.filter(i=>i&&!i.startsWith(Fr)),...n.map(([i,a])=>`${Fr}${i}=${encodeURIComponent(a)}`)],r=new URL(yt.location.href);r.hash=s.join("&");try{yt.history[t?"pushState":"replaceState"](yt.history.state,"",r)}catch{}}function Nl(){let[e,t]=_e(Ol);mo(()=>{let n=()=>(yt===window||yt.location.hash.startsWith("#steptime"))&&t(Ol());return yt.addEventListener("hashchange",n),()=>yt.removeEventListener("hashchange",n)},[]);let o=Ml(n=>{t(s=>{let r={...s,...n};return Ic(r,(r.view??"runs")!==(s.view??"runs")),r})},[]);return[e,o]}var Ir=ys({viewState:{mode:"train"},go:()=>{},about:{},dark:!1});function re(){return Ye(Ir)}var Vc=Symbol.for("pv"),Wc=0;function u(e,t,o,n,s,r){t||(t={});var i,a,p=t;if("ref"in p&&typeof e!="function")for(a in p={},t)a=="ref"?i=t[a]:p[a]=t[a];var f={type:e,props:p,key:o,ref:i,__k:null,__:null,__b:0,__e:null,__c:null,constructor:Vc,__v:--Wc,__i:-1,__u:0};return(s||r)&&(f.__source=s,f.__self=r),ue.vnode&&ue.vnode(f),f}var $l=300;function Dl(){let[e,t]=_e();if(mo(()=>{let i,a=()=>{clearTimeout(i),t(void 0)},p=({target:d,type:b})=>{a();let _=d instanceof Element?d.closest("[data-hint]"):null,v=_?.getAttribute("data-hint");!_||!v||b==="focusin"&&!_.matches(":focus-visible, :has(:focus-visible)")||(i=setTimeout(()=>t({text:v,box:_.getBoundingClientRect()}),b==="focusin"?50:350))},h=Object.entries({mouseover:p,focusin:p,focusout:a,wheel:a,mousedown:a,keydown:d=>d.key==="Escape"&&a()});for(let[d,b]of h)document.addEventListener(d,b,{passive:!0});return()=>{for(let[d,b]of h)document.removeEventListener(d,b)}},[]),!e)return null;let{box:o,text:n}=e,s=Math.max(8,Math.min(o.left,innerWidth-$l-8)),r=o.bottom+120<innerHeight?{top:`${o.bottom+6}px`}:{bottom:`${innerHeight-o.top+6}px`};return u("div",{class:"hint",role:"tooltip",style:{left:`${s}px`,maxWidth:`${$l}px`,...r},children:n})}function Xe({hint:e,children:t}){return u("button",{type:"button",class:"term","data-hint":e,"aria-description":e,children:t})}function et({children:e}){return u("p",{class:"notice",role:"status",children:e})}var Ss=new Map([["data",{colour:"#e69f00",meaning:"Waiting for the next batch. Loading that a prefetch hides is not in it."}],["transfer",{colour:"#e6d93a",meaning:"Copying the batch to the device."}],["forward",{colour:"#56b4e9",meaning:"The forward pass, with the loss."}],["backward",{colour:"#0072b2",meaning:"Computing the gradients."}],["optimizer",{colour:"#009e73",meaning:"Updating the weights."}],["communication",{colour:"#cc79a7",meaning:"Exchange between ranks that compute does not hide."}],["compute",{colour:"#6f63c4",meaning:"Forward, backward and optimizer, where they cannot be told apart."}]]),Uc=new Map([["callbacks","The trainer's callbacks, on the training thread."],["checkpoint","Saving the model."],["logging","Logging metrics."],["profiler","Starting and stopping a profiler."],["validation","Evaluating the model, outside any eval step."],["compile","Tracing and compiling the model, in some cases with its first run."]]),Vr={colour:"#b4b9bf",meaning:"The rest of the step: time in no phase."},Fl=["#b84a00","#882255","#8fae4a","#7fd1c3","#aa4499","#ee99aa","#7a5c2e","#3d5a80"],qo=class{constructor(t){let o=new Set(t);this.custom=[...o].filter(n=>!Ss.has(n)&&n!=="other").sort(),this.names=[...Ss.keys(),...this.custom,"other"].filter(n=>o.has(n))}colour(t){return t==="other"?Vr.colour:Ss.get(t)?.colour??Fl[this.custom.indexOf(t)%Fl.length]??Vr.colour}ink(t){let o=n=>(Number.parseInt(this.colour(t).slice(n,n+2),16)/255)**2.2;return .2126*o(1)+.7152*o(3)+.0722*o(5)>.18?"#000":"#fff"}},Je=ys(new qo([]));function Ts(e){return e==="other"?Vr.meaning:Ss.get(e)?.meaning??Uc.get(e)??"A phase named by the training code."}var Hl=document.getElementById("steptime-replies")?.textContent,Wr=Hl?JSON.parse(Hl):void 0,Pe=Wr!==void 0;function Go(e,t){let o=Object.entries(t).filter(([,n])=>n!==void 0);return`./${e}?${new URLSearchParams(o.map(([n,s])=>[n,String(s)]))}`}async function zl(e,t){if(Wr){let s=new URLSearchParams(e.slice(e.indexOf("?"))),r=Wr.find(([i,a])=>e.startsWith(`./${i}?`)&&Object.entries(a).every(([p,f])=>s.get(p)===f));if(!r)throw new Error("this report does not hold that. Open the logs in TensorBoard to see it.");return JSON.stringify(r[2])}let o=await fetch(e,{signal:t}),n=await o.text();if(!o.ok)throw new Error(n.slice(0,200)||o.statusText);return n}var Bc=3e3;function ot(e,t){let[o,n]=_e({}),s=t&&Go(e,t);return gn(()=>{if(!s)return;let r=new AbortController,i=!1,a,p=async()=>{if(!i){i=!0;try{let d=await zl(s,r.signal);!r.signal.aborted&&d!==a&&n({data:JSON.parse(d),asked:t}),a=d}catch(d){let b=d instanceof Error?d.message:String(d),_=v=>v.asked&&Go(e,v.asked)===s;r.signal.aborted||n(v=>_(v)?{...v,error:b}:{error:b}),a=void 0}i=!1}};p();let f=setInterval(()=>!Pe&&Al()&&p(),Bc),h=Pl(p);return()=>{r.abort(),clearInterval(f),h()}},[s]),o}var Vt="not measured",Il=[];function W(e,t=0){return Il[t]??=new Intl.NumberFormat("en-US",{minimumFractionDigits:t,maximumFractionDigits:t}),Il[t].format(e)}function Ot(e){return W(e*1e3,e<.001?3:2)}function oe(e){return e<1?`${Ot(e)} ms`:e<120?`${W(e,2)} s`:e<7200?`${W(e/60,1)} min`:`${W(e/3600,1)} h`}function _n(e,t=1){return`${W(e*100,t)}%`}function dt(e,t){return`${W(e)} ${t}${e===1?"":"s"}`}function ht(e){let t=Math.abs(e);return t>0&&t<.1?String(Number(e.toPrecision(2))):W(e,t>=100?0:2)}function wo(e,t){return t==="seconds"?oe(e):t==="bytes"?Ms(e):t==="fraction"?_n(e):`${ht(e)} ${t}`.trimEnd()}function Cs(e){return`${e<0?"\u2212":"+"}${Ot(Math.abs(e))}`}function Ms(e){return e<1e9?`${W(e/1e6)} MB`:`${W(e/1e9,2)} GB`}function $n(e){let t=o=>Number(o.toPrecision(4));return e&&e<.001?`${t(e*1e6)} \xB5s`:e<1?`${t(e*1e3)} ms`:`${t(e)} s`}function Rs(e){let t=e<1.2?2:1;return`${W(Math.ceil(e*10**t-1e-6)/10**t,t)}\xD7`}function Es(e){return typeof e=="string"?e||'""':JSON.stringify(e)}function sn(e,t){let o={traced:"taken from a trace",estimated:"partly estimated from samples"},n=`${e.map(s=>o[s]??s).join(" and ")}, on the ${t} clock.`;return n.charAt(0).toUpperCase()+n.slice(1)}function gt({name:e,plain:t}){let o=Ye(Je);return e==="total"?u("span",{children:"total"}):u("span",{class:"phase-name",children:[u("i",{style:{background:o.colour(e)}}),t?e:u(Xe,{hint:Ts(e),children:e})]})}function Ko({parts:e,scale:t,basis:o,thin:n}){let s=Ye(Je),r=Ur(e);return u("span",{class:n?"bar thin":"bar",style:{width:`${t?r/t*100:100}%`},children:e.map(([i,a])=>a?u("span",{class:"segment","data-hint":`${i}: ${Ot(a)} ms, ${_n(a/r)} of the step. ${Ts(i)} ${o}`,style:{width:`${a/r*100}%`,background:s.colour(i),color:s.ink(i)},children:[!n&&u("span",{class:"segment-ms",children:[Ot(a)," ms"]}),!n&&u("span",{class:"segment-share",children:_n(a/r,0)})]},i):null)})}function Ur(e){return e.reduce((t,[,o])=>t+(o??0),0)}function wn({names:e}){let t=new Set(e);return Ye(Je).names.filter(n=>t.has(n)).map(n=>u(gt,{name:n},n))}function Ps({bars:e,basis:t}){let o=Math.max(...e.map(([,n])=>Ur(n)));return u("div",{class:"pair",children:e.map(([n,s])=>[u("span",{children:n},"label"),u(Ko,{parts:s,scale:o,basis:t},"bar"),u("b",{children:[Ot(Ur(s))," ms"]},"total")])})}function As({name:e,change:t,scale:o}){let n=o?Math.abs(t)/o*50:0,s=Ye(Je).colour(e);return u("span",{class:"change",children:u("i",{style:{width:`${n}%`,left:`${t<0?50-n:50}%`,background:s}})})}function qc(e){if(typeof e!="string")return e==null?"":String(Number(e.toPrecision(15)));let t=/^(\s*[=+\-@]|[\t\r])/.test(e)?`'${e}`:e;return/[,";\t\r\n]/.test(t)?`"${t.replaceAll('"','""')}"`:t}function Vl(e,t){let o=`\uFEFF${t.map(s=>s.map(qc).join(",")).join(`
`)}
`,n=document.createElement("a");n.href=URL.createObjectURL(new Blob([o],{type:"text/csv"})),n.download=`${e.toLowerCase().replace(/\W+/g,"-")}.csv`,n.click(),setTimeout(()=>URL.revokeObjectURL(n.href),6e4)}function ce({title:e,about:t,actions:o,csv:n,wide:s,children:r}){return u("section",{class:s?"card wide":"card","aria-label":e,tabIndex:-1,children:[u("header",{children:[u("h2",{children:e}),u("span",{class:"quiet",children:t}),o,n&&u("button",{type:"button",class:"link","aria-label":`Download ${e} as CSV`,onClick:()=>Vl(e,n()),children:"CSV"})]}),r]})}function Wl(e){let t=[...document.querySelectorAll(".card")].find(o=>o.ariaLabel===e);t?.scrollIntoView({block:"center"}),t?.focus({preventScroll:!0}),t?.animate([{boxShadow:"0 0 0 3px #f57c00"},{boxShadow:"none"}],1500)}function rn({label:e,options:t,value:o,onChange:n}){return u("label",{class:"select",children:[u("span",{class:"quiet",children:e}),u("select",{"aria-label":e,value:o,onChange:s=>n(s.currentTarget.value),children:t.map(s=>u("option",{value:s,children:s},s))})]})}function jo(e,t=1,o=""){return(n,s,r)=>{let i=(a,p)=>(f=>f==null?null:p(f))(r(a));return{title:n,hint:s,unit:o,value:a=>i(a,p=>p*t),show:a=>i(a,e)??"\u2013"}}}var $e=jo(Ot,1e3),Wt=jo(oe,1," (s)"),kt=jo(e=>W(e,Number.isInteger(e)?0:1)),Br=jo(ht),Ls=jo(_n);function we(e,t,o,n){return{title:e,hint:n,value:t,show:o??t,look:"text"}}var Gc=100;function Oe({columns:e,rows:t,footer:o,basis:n="",sortable:s,look:r="",children:i,...a}){let[p,f]=_e(),[h,d]=_e(Gc),b=e.find(R=>R.title===p?.title)?.value,_=b?[...t].sort((R,C)=>Kc(b(R),b(C))*(p?.down?-1:1)):t,v=e.filter(R=>R.value),y=()=>[v.map(R=>R.title+(R.unit??"")),...[..._,...o?[o]:[]].map(R=>v.map(C=>C.value?.(R)))],M=R=>R.hint&&`${R.hint} ${R.look==="text"?"":n}`.trim(),T=(R,C)=>u("tr",{children:e.map((P,A)=>A?u("td",{class:P.look,"data-hint":P.look?void 0:M(P),children:P.show(R)},P.title):u("th",{scope:"row",class:"text",children:P.show(R)},P.title))},C),S=R=>{let{title:C,look:P}=R,A=M(R);if(!s||!R.value)return A?u(Xe,{hint:A,children:C}):C;let j=C===p?.title;return u("button",{type:"button","data-hint":A,onClick:()=>f({title:C,down:j?!p.down:!P}),children:[C,j&&(p.down?" \u25BC":" \u25B2")]})};return u(ce,{...a,csv:y,children:[u("div",{class:`scrolls ${r}`,tabIndex:0,children:[u("table",{children:[u("thead",{children:u("tr",{children:e.map(R=>u("th",{scope:"col",class:R.look??"figure","aria-sort":R.title===p?.title?p.down?"descending":"ascending":void 0,children:S(R)},R.title))})}),u("tbody",{children:_.slice(0,h).map(T)}),o&&u("tfoot",{children:T(o,0)})]}),t.length>h&&u("button",{type:"button",class:"link more",onClick:()=>d(Number.POSITIVE_INFINITY),children:["Show all ",W(t.length)]})]}),i]})}function Kc(e,t){return typeof e=="string"&&typeof t=="string"?e.localeCompare(t):Number(e??-1)-Number(t??-1)}function Bl({runs:e,open:t}){let{viewState:o,go:n,about:s}=re(),r=e.filter(y=>y.summary).map(y=>y.name),i=r.map(y=>y.slice(0,y.lastIndexOf("/")+1)),a=new Set(i.filter((y,M)=>y&&i.indexOf(y)!==M&&!Pe)),p=[...r,...a],f=y=>p.find(M=>M===y),h=f(o.baseline)??f(t.name)??r[0],d=f(o.candidate)??r[r.indexOf(h??"")+1]??r.find(y=>y!==h),b=h&&d?{...s,run:void 0,rank:void 0,baseline:h,candidate:d}:void 0,{data:_,error:v}=ot("compare",b);return!h||!d?u(ce,{title:"Compare",about:`It takes two runs with ${o.mode} steps: one before a change, and one after.`}):u("div",{class:"cards",children:[u("div",{class:"sides wide",children:[u(rn,{label:"Baseline",options:p,value:h,onChange:y=>n({baseline:y,candidate:d})}),u("button",{type:"button",class:"link",onClick:()=>n({baseline:d,candidate:h}),children:"\u21C4 Swap"}),u(rn,{label:"Candidate",options:p,value:d,onChange:y=>n({baseline:h,candidate:y})}),a.size>0&&u("span",{class:"quiet",children:"A folder stands for the repeats in it."})]}),v&&u(et,{children:["Cannot compare these: ",v]}),_&&u(jc,{result:_}),_&&u(Jc,{result:_}),_&&u(Xc,{result:_}),_&&u(ep,{result:_})]})}function Os({baseline:e,candidate:t}){return e.clock===t.clock?`On the ${e.clock} clock, without warm-up.`:`The baseline is on the ${e.clock} clock and the candidate on the ${t.clock} clock, without warm-up.`}function Dn(e){return W(e,3)}function Ul({name:e,perUnit:{verdict:t,ratio:o,interval:n}}){return u(me,{children:["By ",e," per second it is ",u("b",{children:t}),": ",Dn(1/o),"\xD7 (",Dn(1/n[1])," to"," ",Dn(1/n[0]),")."]})}function jc({result:e}){let{verdict:t,ratio:o,interval:n,per_sample:s}=e,r=Ye(Je).names,i=[...e.phases].sort((p,f)=>r.indexOf(p.name)-r.indexOf(f.name)),a=p=>i.map(f=>[f.name,f[p]]);return u(ce,{title:"Verdict",about:u(wn,{names:i.map(p=>p.name)}),wide:!0,children:[u("div",{class:"verdict",children:[u("div",{children:[u("b",{class:t,children:t}),o!==null&&n&&u(Xe,{hint:`The candidate's mean step over the baseline's, with its 95% interval. ${Os(e)}`,children:[Dn(o),"\xD7 the time (",Dn(n[0])," to ",Dn(n[1]),")"]}),u("p",{children:e.reason}),s&&u("p",{children:["The batch sizes differ. ",u(Ul,{name:"samples",perUnit:s})]}),e.per_count.map(p=>u("p",{children:["A step has ",Dn(p.per_step_ratio),"\xD7 the baseline's ",p.name,"."," ",u(Ul,{name:p.name,perUnit:p})]},p.name)),u("p",{class:"quiet",children:e.basis})]}),o!==null&&n&&u(Yc,{ratio:o,interval:n,margin:e.margin})]}),u(Ps,{bars:[["baseline",a("baseline")],["candidate",a("candidate")]],basis:Os(e)})]})}function Yc({ratio:e,interval:t,margin:o}){let n=Math.max(...[...t,(1+o)**2].map(r=>Math.abs(Math.log(r))))*1.15,s=r=>170+Math.log(r)/n*160;return u("svg",{viewBox:"0 0 340 64",width:"340",height:"64",role:"img","aria-label":"The ratio and its interval, against the margin",children:[u("rect",{class:"margin",x:s(1/(1+o)),width:s(1+o)-s(1/(1+o)),y:"4",height:"36"}),u("path",{class:"rule",d:"M10 22H330M170 4V40"}),u("path",{class:"whisker",d:`M${s(t[0])} 14v16m0 -8H${s(t[1])}m0 -8v16`}),u("circle",{cx:s(e),cy:"22",r:"4"}),u("text",{x:"10",y:"56",children:"\u2190 faster"}),u("text",{x:"170",y:"56","text-anchor":"middle",children:["same, \xB1",W(o*100),"%"]}),u("text",{x:"330",y:"56","text-anchor":"end",children:"slower \u2192"})]})}function Jc({result:e}){let t=Math.max(0,...e.phases.map(s=>Math.abs(s.change??0))),o=$e("Change (ms)","The candidate less the baseline. The changes add up to the step's.",s=>s.change),n=[we("Phase",s=>s.name,s=>u(gt,{name:s.name})),$e("Baseline (ms)","Its time in a mean step of the baseline.",s=>s.baseline),$e("Candidate (ms)","Its time in a mean step of the candidate.",s=>s.candidate),{...o,show:s=>s.change===null?Vt:Cs(s.change)},{title:"Less or more",look:"picture",show:s=>u(As,{name:s.name,change:s.change??0,scale:t})}];return u(Oe,{title:"Change in each phase",about:"the largest first",columns:n,rows:e.phases,basis:Os(e),wide:!0})}var Zc=[["Runs",e=>e.runs,W,"With three or more a side, the interval covers the noise from run to run."],["Steady steps",e=>e.steps,W,"The steps of all runs, without warm-up."],["Mean step",e=>e.mean,oe,"It decides when training ends, so the verdict goes by it."],["Median step",e=>e.median,oe,"Half of the steps took less."],["p95",e=>e.p95,oe,"95% of the steps took less."],["Samples a second",e=>e.samples_per_second,ht,"The mean batch over the mean step."],["An epoch",e=>e.epoch_seconds,oe,"The median of the whole epochs, with validation and checkpoints."]];function Qc(e){let t=new Set(e.flatMap(s=>s.counts.map(({name:r})=>r))),o=new Map(e.flatMap(s=>s.measures.map(r=>[r.name,r]))),n=(s,r)=>s.counts.find(i=>i.name===r);return[...[...t].flatMap(s=>[[`${s} a step`,r=>n(r,s)?.per_step,ht,"The count divided by the number of all steps."],[`${s}/s`,r=>n(r,s)?.per_second,ht,"The count divided by the time of all steps."]]),...[...o.values()].map(({name:s,label:r,unit:i})=>[`Mean ${r}`,a=>a.measures.find(p=>p.name===s)?.stats.mean,a=>wo(a,i),"The mean over the steps in which it was measured."])]}function Xc({result:e}){let t=[e.baseline,e.candidate],o=(r,i)=>({title:r,value:([,a])=>a(i),show:([,a,p])=>{let f=a(i);return f==null?Vt:p(f)}}),n=we("Figure",([r])=>r,([r,,,i])=>u(Xe,{hint:`${i} ${Os(e)}`,children:r})),s=[...Zc,...Qc(t)].filter(([,r])=>t.some(i=>r(i)!=null));return u(Oe,{title:"The two sides",columns:[n,o("Baseline",e.baseline),o("Candidate",e.candidate)],rows:s,look:"tall"})}function ep({result:{settings:e}}){if(!e.length)return u(ce,{title:"Settings that differ",about:"none of those recorded"});let t=n=>n===null?"not set":Es(n),o=[we("Setting",n=>n.key),we("Baseline",n=>t(n.baseline)),we("Candidate",n=>t(n.candidate))];return u(Oe,{title:"Settings that differ",columns:o,rows:e})}function ql({list:e,failure:t}){let o=JSON.stringify(`${e.logdir.replace(/[\\/]+$/,"")||"logs"}/run1`);return u("main",{class:"empty",children:[t,u("h1",{class:"title",children:"No step times yet"}),e.problems.map(n=>u(et,{children:n},n)),u("p",{children:["No run in ",u("code",{children:e.logdir})," has any. Add these lines to your training loop, and its steps appear here while it runs."]}),u("pre",{children:`from tb_steptime import StepTimeWriter

with StepTimeWriter(${o}) as writer:
    for x, y in writer.steps(loader):
        with writer.phase("forward"):
            loss = criterion(model(x), y)
        with writer.phase("backward"):
            loss.backward()
        with writer.phase("optimizer"):
            optimizer.step()
            optimizer.zero_grad()`}),u("p",{children:"Or record a PyTorch, Lightning, Transformers or Keras script as it is:"}),u("pre",{children:"steptime run --logdir DIR train.py"}),u("p",{children:"With Keras, on any backend:"}),u("pre",{children:`from tb_steptime.keras import StepTimeCallback

model.fit(x, y, callbacks=[StepTimeCallback(log_dir=${o})])`})]})}function Xt({label:e,hint:t,options:o,enabled:n=o,value:s,onChange:r}){return u("fieldset",{class:"choice","data-hint":t,children:[u("legend",{children:e}),o.map(i=>u("button",{type:"button","aria-pressed":i===s,disabled:!n.includes(i),onClick:()=>r(i),children:i},i))]})}function Ns({step:e}){let{viewState:t,go:o,about:n}=re(),{data:s,error:r}=ot("ops",{run:n.run,mode:t.mode,step:e}),[i,a]=_e("ops"),[p,f]=_e("");if(r)return u(et,{children:["Cannot load the ops: ",r]});if(s===void 0)return null;if(s===null)return e===void 0?u(tp,{}):null;let h=t.phase&&s.phases.includes(t.phase)?t.phase:s.rows[0]?.phase??"",d=s.rows.filter(P=>P.phase===h),b=["ops","kernels"].filter(P=>d.some(A=>`${A.kind}s`===P)),_=b.includes(i)?i:b[0]??"ops",v=d.filter(P=>`${P.kind}s`===_),y=P=>P===null?null:P/s.steps,M=v.some(P=>P.device_seconds),T=P=>(M?P.device_seconds:P.self_seconds)??0,S=Math.max(...v.map(T))||1,R=P=>u("span",{"data-hint":P.slice(0,600),children:P}),C=[we("Name",P=>P.name,P=>R(P.name)),we("Layer or module",P=>P.module,P=>R(P.module)),kt("Calls a step","How often it ran in a mean step.",P=>y(P.count)),$e("Self (ms)","A step's time in it on the host, less the ops that it called.",P=>y(P.self_seconds)),$e("Device (ms)","A step's time in the kernel, or in the op's own kernels.",P=>y(P.device_seconds)),{title:M?"On the device":"On the host",look:"picture",show:P=>u("i",{class:"meter",style:{width:`${T(P)/S*100}%`}})}];return u(Oe,{title:"Ops",about:`from ${dt(s.steps,"traced step")}; ops that run side by side each count in full`,actions:u(me,{children:[u("input",{type:"search","aria-label":"Filter ops",placeholder:"Filter ops",value:p,onInput:P=>f(P.currentTarget.value)}),u(Xt,{label:"Phase",options:s.phases,value:h,onChange:P=>o({phase:P})}),s.rows.some(P=>P.kind==="kernel")&&u(Xt,{label:"Kind",options:["ops","kernels"],enabled:b,value:_,onChange:a})]}),columns:C.filter(({value:P})=>!P||v.some(A=>(P(A)??"")!=="")),rows:v.filter(P=>`${P.name} ${P.module}`.toLowerCase().includes(p.toLowerCase())).sort((P,A)=>T(A)-T(P)),basis:"Taken from a trace.",look:e===void 0?"ops tall":"ops",sortable:!0,wide:!0})}function tp(){return u(ce,{title:"Ops",children:u("p",{children:["This run has no traced steps in this mode. Trace a few while it runs with ",u("code",{children:"profile_steps=(10, 12)"})," on the writer or the Keras callback, or import a trace with ",u("code",{children:"steptime import TRACE --logdir DIR"}),"."]})})}var np=/^(.*\d{4}-\d\d-\d\d_\d\d-\d\d-\d\d\.\d{3}Z_)(.+)$/;function vo({name:e}){let[,t,o]=np.exec(e)??[];return t?u("span",{children:[u("span",{class:"stamp",children:t}),u("b",{class:"stamped",children:o})]}):u("span",{children:e})}function qr(e){return new Set(e.hidden?.split("\0"))}function Gl(e,t){if(e.toLowerCase().includes(t.toLowerCase()))return!0;try{return new RegExp(t,"i").test(e)}catch{return!1}}function Kl({runs:e}){let{viewState:t,go:o}=re(),n=qr(t),s=(a,p)=>{let f=p?[...n].filter(h=>!a.includes(h)):new Set([...n,...a]);o({hidden:[...f].join("\0")||void 0})},r=e.map(a=>a.name),i=r.filter(a=>!n.has(a)).length;return u("fieldset",{class:"picker",children:[u("legend",{children:"Runs"}),u("input",{type:"search",placeholder:"Filter runs (regex)","aria-label":"Filter runs",value:t.filter??"",onInput:a=>o({filter:a.currentTarget.value})}),u("label",{class:"all",children:[u("input",{type:"checkbox",checked:i>0&&i===r.length,indeterminate:i>0&&i<r.length,onChange:()=>s(r,i<r.length)}),"All runs"]}),r.map(a=>u("label",{children:[u("input",{type:"checkbox",checked:!n.has(a),onChange:()=>s([a],n.has(a))}),u(vo,{name:a})]},a))]})}var Gr=2;function Kr(e,t){return e.summary?.rates.find(([o])=>o===t)?.[1]}function jl({runs:e,open:t}){let{viewState:o,go:n}=re(),{scale:s="milliseconds",sort:r="name"}=o,i=[...new Set(e.flatMap(T=>T.summary?.rates.map(([S])=>S)??[]))].sort(),a=e.some(T=>T.summary?.samples_per_second!=null),p=T=>e.filter(S=>Kr(S,T)!==void 0).length,[f]=[...i].sort((T,S)=>p(S)-p(T)),h={name:()=>0,"step time":T=>T.summary?.mean,throughput:T=>a?T.summary?.samples_per_second:Kr(T,f),gain:T=>T.top&&(T.top.gain??1)},d=[...e].sort((T,S)=>(h[r](S)??-1)-(h[r](T)??-1)),b=s==="shares"?void 0:Math.max(0,...e.map(T=>T.summary?.mean??0)),_=new Set(e.flatMap(T=>T.summary?.phases.map(([S])=>S)??[])),v=Ye(Je).names.filter(T=>_.has(T)),y=()=>[["run","steps","clock","total",...v,"samples_per_second","finding","gain",...i.map(T=>`${T}_per_second`)],...d.map(T=>[T.name,T.summary?.steps,T.summary?.clock,T.summary?.mean,...v.map(S=>T.summary?.phases.find(([R])=>R===S)?.[1]),T.summary?.samples_per_second,T.top?.title,T.top?.gain,...i.map(S=>Kr(T,S))])],M=T=>{let S=T.currentTarget,R={ArrowDown:S.nextElementSibling,ArrowUp:S.previousElementSibling}[T.key];R instanceof HTMLElement&&(T.preventDefault(),R.focus())};return u(ce,{title:"Mean step",about:u(wn,{names:v}),csv:y,actions:u(me,{children:[e.length>1&&u(rn,{label:"Sort",options:zr,value:r,onChange:T=>n({sort:T})}),u(Xt,{label:"Scale",options:["milliseconds","shares"],value:s,onChange:T=>n({scale:T})})]}),children:u("div",{class:"runs",children:[d.map(T=>u("button",{type:"button",class:"run","aria-pressed":T.name===t,tabIndex:T.name===t?0:-1,onKeyDown:M,onClick:()=>T.name!==t&&n({..._o,run:T.name}),children:u(op,{run:T,scale:b})},T.name)),!e.length&&u("p",{class:"quiet",children:"No run is selected."})]})})}function op({run:{name:e,summary:t,notes:o,top:n,status:s,rank_count:r},scale:i}){let{viewState:a}=re(),p=t?sn(t.sources,t.clock):"",f=t&&[dt(t.steps,"step"),...r>1?[dt(r,"rank")]:[],...t.sources.filter(h=>h!=="measured")];return u(me,{children:[u("span",{class:"run-name",children:[u(vo,{name:e}),u("small",{children:[f?.join(", "),o>0&&u("span",{class:"badge",children:dt(o,"note")})]})]}),t?u(me,{children:[u(Ko,{parts:t.phases,scale:i,basis:p}),u("span",{class:"run-total","data-hint":`The mean step without warm-up, and the work done in a second of such steps. ${p}`,children:[u("b",{children:[Ot(t.mean)," ms"]}),t.samples_per_second!==null&&u("small",{children:[ht(t.samples_per_second)," samples/s"]}),t.rates.slice(0,Gr).map(([h,d])=>u("small",{class:"rate",children:[ht(d)," ",u("span",{children:h}),"/s"]},h)),t.rates.length>Gr&&u("small",{children:["and ",t.rates.length-Gr," more"]})]}),u("span",{class:`run-finding ${s}`,children:[n?.title??(s==="healthy"?"\u2713 Healthy":"Too few steps to judge"),n?.gain&&u("small",{children:["at most ",Rs(n.gain)," faster"]})]})]}):u("span",{class:"quiet",children:["no ",a.mode," steps"]})]})}function Fn({text:e}){return e.split("`").map((t,o)=>o%2?u("code",{children:t},`${o}`):t)}function $s({diagnosis:{status:e,message:t,findings:o}}){let n=re(),s=()=>[["kind","title","gain","evidence","advice"],...o.map(r=>[r.kind,r.title,r.gain,r.evidence,r.advice])];return o.length?u(ce,{title:"Findings",about:o.length>1&&"the largest gain first",csv:s,wide:!0,children:o.map(r=>{let[i,a]=rp(r,n);return u("article",{class:"finding",children:[u(sp,{finding:r}),u("div",{children:[u("h3",{children:r.title}),u("p",{children:[u(Fn,{text:r.evidence})," ",n.viewState.view!=="ranks"&&u("button",{type:"button",class:"link",onClick:a,children:[i," \u2192"]})]}),u("p",{children:[u("b",{children:"Next: "}),u(Fn,{text:r.advice})]})]})]},r.title+r.evidence)})}):u(ce,{title:"Findings",about:u("span",{class:e,children:`${e==="healthy"?"\u2713 ":""}${t}`}),wide:!0})}function sp({finding:{gain:e,gain_of:t}}){return u("div",{class:"gain",children:u(Xe,{hint:e?`How much faster the ${t==="run"?"whole run":"mean step"} would be if this cost nothing. A real fix gains less.`:"What this costs cannot be worked out from the step times.",children:[u("small",{children:e?"at most":"gain"}),u("b",{children:e?Rs(e):"?"}),u("small",{children:e?"faster":"not known"})]})})}function rp({kind:e,step:t,gain_of:o},{go:n}){let s=r=>()=>{n(bn),Wl(r)};return e==="straggler"||e==="imbalance"?["See the ranks",()=>n({view:"ranks"})]:e==="slowdown"?["See the chart",s("Phases over steps")]:t!==null?[`Open step ${W(t)}`,()=>n({view:"step",step:t})]:e==="memory_growth"?["See the memory",s("Memory")]:e==="threads"?["See the setting",s("Setting")]:o==="run"?["See the wall time",s("Wall time")]:["See the phases",s("Phases")]}function xo(e,t){let o=ho(null),[n,s]=_e(0);gn(()=>{let i=new ResizeObserver(()=>s(o.current?.clientWidth??0));return o.current&&i.observe(o.current),()=>i.disconnect()},[]),gn(()=>{let i=o.current?.getContext("2d");!i||!n||(Object.assign(i.canvas,{width:n*devicePixelRatio,height:e*devicePixelRatio}),i.scale(devicePixelRatio,devicePixelRatio),i.font="12px Roboto, system-ui, sans-serif",i.textBaseline="middle",t(i,n))});let r={width:"100%",height:`${e}px`,display:"block"};return{width:n,attributes:{ref:o,role:"img",style:r}}}function ct(e){return e?{text:"#bdbdbd",grid:"#ffffff1f",strong:"#eeeeee"}:{text:"#616161",grid:"#0000001a",strong:"#424242"}}function Ds(e,t,o){let n=(t-e)/Math.max(o,1)||1,s=[1,2,5,10].map(i=>i*10**Math.floor(Math.log10(n))).find(i=>i>=n)??n,r=Math.ceil(e/s);return Array.from({length:Math.max(Math.floor(t/s)-r+1,0)},(i,a)=>(r+a)*s)}var[Hn,ip]=[84,22],Yl="own work",lp="Own work is the step less the phases in which a rank may wait for the others. A slow rank is a bright row.",jr=[[68,1,84],[59,82,139],[33,145,140],[94,201,98],[253,231,37]];function ap(e){let t=Math.min(Math.max(e,0),.9999)*(jr.length-1),[o=[],n=[]]=jr.slice(Math.floor(t));return`rgb(${o.map((s,r)=>Math.round(s+((n[r]??0)-s)*(t%1))).join()})`}function Fs(e,[t,o]=[0,0]){return t===o?`${e} ${W(t)}`:`${e}s ${W(t)}\u2013${W(o)}`}function Jl({heat:{metric:e,ranks:t,steps:o,cells:n},phases:s,basis:r}){let{viewState:i,go:a,dark:p}=re(),[f,h]=_e(),d=n.flat().filter(x=>x!==null).sort((x,$)=>x-$),[b=0,_=0]=[d[0],d[Math.ceil((d.length-1)*.998)]],v=Math.min(b,_*.7),y=Math.max(3,Math.min(26,Math.floor(400/t.length))),M=t.length*y,{width:T,attributes:S}=xo(M+ip,(x,$)=>{let O=D=>Math.round(Hn+D/o.length*($-Hn));n.forEach((D,X)=>{D.forEach((B,Ne)=>{x.fillStyle=B===null?ct(p).grid:ap((B-v)/(_-v||1)),x.fillRect(O(Ne),X*y,O(Ne+1)-O(Ne),y-+(y>9))})}),x.fillStyle=ct(p).text;for(let D=0;D<t.length;D+=Math.ceil(16/y))x.fillText(`rank ${W(t[D]?.[0]??0)}`,0,Math.max((D+.5)*y,7));let H=Math.ceil(o.length*110/($-Hn));for(let D=0;D<o.length&&O(D)<$-70;D+=H)x.fillText(`${D?"":"step "}${W(o[D]?.[0]??0)}`,O(D),M+12);x.strokeStyle="#f57c00",x.lineWidth=2,f&&x.strokeRect(O(f.column),f.row*y,O(f.column+1)-O(f.column),y)}),R=(x,$)=>h(t[x]&&o[$]?{row:x,column:$}:void 0),C=()=>{let[x,$]=o[f?.column??-1]??[],[O,H]=t[f?.row??-1]??[];x===void 0||Pe||a(x===$?{view:"step",step:x,rank:O===H?O:void 0}:{first:x,last:$})},P=x=>{let[$,O]={ArrowUp:[-1,0],ArrowDown:[1,0],ArrowLeft:[0,-1],ArrowRight:[0,1]}[x.key]??[];x.key==="Enter"&&C(),!($===void 0||O===void 0)&&(x.preventDefault(),f?R(f.row+$,f.column+O):R(0,0))},A=()=>[["seconds",...o.map(x=>Fs("step",x))],...n.map((x,$)=>[Fs("rank",t[$]),...x])],j=f&&n[f.row]?.[f.column],U=f?Hn+(f.column+.5)/o.length*(T-Hn):0,J=u(Xe,{hint:`${lp} ${r}`,children:[oe(v)," ",u("i",{class:"ramp",style:{background:`linear-gradient(to right, ${jr.map(x=>`rgb(${x.join()})`).join()})`}})," ",oe(_)]}),q=!Pe&&u(me,{children:[i.first!==void 0&&u("button",{type:"button",class:"link",onClick:()=>a(bn),children:"Show all steps"}),u(rn,{label:"Show",options:[Yl,"total",...s],value:e,onChange:x=>a({metric:x===Yl?void 0:x})})]});return u(ce,{title:"Ranks over steps",about:J,actions:q,csv:A,wide:!0,children:u("div",{class:"chart",children:[u("canvas",{...S,tabIndex:0,"aria-label":"Each rank's time over the steps. Arrow keys move, and Enter zooms in.",onPointerMove:({offsetX:x,offsetY:$})=>R(Math.floor($/y),Math.floor((x-Hn)/(T-Hn)*o.length)),onPointerLeave:()=>h(void 0),onBlur:()=>h(void 0),onClick:C,onKeyDown:P}),f&&u("div",{class:U>T/2?"tooltip on-left":"tooltip",style:{left:`${U}px`,top:`${(f.row+1)*y}px`},role:"tooltip","aria-live":"polite",children:[u("b",{children:[Fs("Rank",t[f.row]),", ",Fs("step",o[f.column])]}),u("div",{children:[u("span",{children:e})," ",j==null?Vt:oe(j)]}),u("small",{children:r})]})]})})}var up={ok:"",missing:"no data",behind:"far behind",died:"did not finish"};function Zl({run:e}){let{viewState:t,about:o}=re(),n=e.rank_count>1?{...o,rank:void 0}:void 0,s=e.summary?.phases.some(([d])=>d===t.metric)||t.metric==="total"?t.metric:void 0,{data:r,error:i}=ot("ranks",n&&{...n,metric:s,first:t.first,last:t.last}),a=ot("run",n).data;if(!n)return u(ce,{title:"Ranks",about:"This run has one rank. The ranks of a distributed job appear here side by side."});let p=a?.diagnosis.findings.filter(({kind:d})=>d==="straggler"||d==="imbalance")??[],f="No rank holds up the others.",h=sn(e.summary?.sources??["measured"],r?.clock??"host");return u("div",{class:"cards",children:[i&&u(et,{children:["Cannot load the ranks: ",i]}),a?.notes.filter(d=>d.kind.startsWith("rank_")).map(d=>u(et,{children:d.message},d.kind)),a&&a.diagnosis.status!=="inconclusive"&&(a.summary?.ranks??0)>1&&u($s,{diagnosis:{status:"healthy",message:f,findings:p}}),r&&u(Jl,{heat:r.heat,phases:r.phases,basis:h}),r&&u(cp,{ranks:r,basis:h})]})}function cp({ranks:{ranks:e,phases:t,count:o},basis:n}){let{go:s}=re(),r=Math.max(0,...e.map(p=>p.means[0]??0)),i=[we("Rank",p=>p.rank,({rank:p,state:f,means:h})=>u("span",{class:"unbroken",children:[u("button",{type:"button",class:"link","aria-label":`Open rank ${p}`,disabled:Pe||!h.length,onClick:()=>s({view:"runs",rank:p}),children:p}),f!=="ok"&&u("span",{class:"badge",children:up[f]})]})),...e.some(p=>p.host)?[we("Host",p=>p.host,p=>u("span",{class:"unbroken",children:p.host}))]:[],{title:"Mean step",look:"picture",show:p=>u(Ko,{parts:t.map((f,h)=>[f,p.means[h+1]]),scale:r,basis:n,thin:!0})},$e("Step (ms)","Its mean step. Ranks that wait for each other all have the same.",p=>p.means[0]),...t.map((p,f)=>$e(p,`Milliseconds of ${p} in its mean step.`,h=>h.means[f+1])),kt("Last step","The last step that it has written.",p=>p.last_step)],a=[u(wn,{names:t},"legend"),o>e.length&&`the ${W(e.length)} of ${W(o)} with the most work`];return u(Oe,{title:"Each rank",about:a,columns:i,rows:e,basis:n,look:"ranks tall",sortable:!0,wide:!0})}var pp=[we("Phase",e=>e.name,e=>u(gt,{name:e.name})),Ls("Share","Its part of the time of all steps.",e=>e.share),$e("Mean (ms)","The mean over the steps in which the phase ran.",e=>e.stats.mean),$e("Median (ms)","Half of the steps in which it ran took less.",e=>e.stats.median),$e("p95 (ms)","95% of the steps in which it ran took less.",e=>e.stats.p95),$e("Max (ms)","The longest that it took in one step.",e=>e.stats.max),kt("Steps","The steps in which the phase ran, without those left out.",e=>e.stats.count)],fp={warmup:"as warm-up",profiled:"because a profiler was running",partial:"because the trace holds only a part"};function zn(e){return sn(Object.keys(e.sources),e.clock)}function Ql({summary:e,asked:{first:t,last:o}}){let n=[t===void 0?`all ${e.mode} steps`:`${e.mode} steps ${W(Number(t))} to ${W(Number(o))}`,e.ranks>1&&`each the mean of ${W(e.ranks)} ranks`,`${Object.keys(e.sources).join(" and ")} on the ${e.clock} clock`];return u(Oe,{title:"Phases",about:n.filter(Boolean).join(", "),columns:pp,rows:e.phases,footer:{name:"total",share:1,stats:e.total},basis:zn(e),wide:!0,children:mp(e).map(s=>s&&u("p",{class:"quiet",children:s},s))})}function mp(e){let{all_communication:t,per_update:o,retraces:n,averaged:s,missing:r}=e,i=e.phases.find(p=>p.name==="communication")?.per_step??0,a=dp(e);return[o!==null&&`An optimizer update takes ${oe(o)}: ${Number(e.steps_per_update?.toPrecision(3))} steps.`,a.length>0&&`${a.join(", ")}: ${Vt}. Any such time is part of \u201Cother\u201D.`,"estimated"in e.sources&&"Forward, backward and optimizer are estimates: each step\u2019s measured compute was split by the shares in a profiler sample. What could not be split remains as compute.",t!==null&&`Communication ran for ${oe(t)} a step, of which ${oe(i)} was not hidden by compute.`,...Object.entries(e.left_out).map(([p,f])=>`Left out ${fp[p]}: ${dt(f.count,"step")}, ${oe(f.sum)}.`),r>0&&`No data for ${dt(r,"step number")} in between.`,s>0&&`${W(s)} steps ran several at a time. Each shows the mean of its group.`,n&&`The model was compiled again in ${dt(n.count,"step")}, ${oe(n.sum)}.`]}function dp({mode:e,phases:t}){let o=new Set(t.map(s=>s.name)),n=e==="train"?["forward","backward","optimizer"]:["forward"];return["data",...o.has("compute")?[]:n].filter(s=>!o.has(s))}function Xl({summary:e}){if(!e.counts.length)return null;let t=[we("Count",n=>n.name),Br("Per second","The total divided by the time of all steps.",n=>n.per_second),Br("Per step","The total divided by the number of all steps.",n=>n.per_step),kt("Total","The sum over the steps, without those left out.",n=>n.sum),kt("Steps","The steps that have this count.",n=>n.steps)],o=e.ranks>1&&`summed over ${W(e.ranks)} ranks`;return u(Oe,{title:"Throughput",about:o,columns:t,rows:e.counts,basis:zn(e),wide:!0,children:e.counts.some(n=>n.steps<e.total.count)&&u("p",{class:"quiet",children:["A step without a count adds nothing to the total. The rates divide by all ",W(e.total.count)," steps."]})})}function Hs(e,t,o){return{title:e,hint:o,value:n=>n.stats[t],show:n=>wo(n.stats[t],n.unit)}}var hp=[we("Measure",e=>e.label),Hs("Mean","mean","The mean over the steps in which it was measured."),Hs("Median","median","Half of those steps had less."),Hs("p95","p95","95% of those steps had less."),Hs("Max","max","The highest value in one step."),kt("Steps","The steps in which it was measured, without those left out.",e=>e.stats.count)];function ea({summary:e}){return e.measures.length?u(Oe,{title:"Measures",columns:hp,rows:e.measures,wide:!0}):null}function ta({distribution:{edges:e,counts:t},summary:o}){let n=Ye(Je),[s=1,r=1]=[e[0],e.at(-1)],i=[...o.phases.map(d=>d.name),"total"].filter(d=>Object.hasOwn(t,d)),a=r/s>150?[1]:r/s>20?[1,3]:[1,2,5],f=Array.from({length:20},(d,b)=>a.map(_=>+`${_}e${b-10}`)).flat().filter(d=>d>=s&&d<=r);return u(ce,{title:"Distributions",about:"how long each phase took, on a log scale",csv:()=>[["from (s)","to (s)",...i],...e.slice(1).map((d,b)=>[b?e[b]:0,d,...i.map(_=>t[_]?.[b])])],children:u("div",{class:"histograms",children:[i.map(d=>{let b=t[d]??[],_=Math.max(...b),v=d==="total"?"var(--quiet)":n.colour(d);return[u(gt,{name:d},"name"),u("span",{class:"histogram",children:b.map((y,M)=>{let T=`${M?`${oe(e[M]??0)} to`:"up to"} ${oe(e[M+1]??0)}`;return u("span",{"data-hint":y?`${d}: ${dt(y,"step")} took ${T}. ${zn(o)}`:void 0,children:y>0&&u("i",{style:{height:`${y/_*100}%`,background:v}})},e[M])})},"bins")]}),u("span",{}),u("span",{class:"scale",children:(f.length>1?f:[s,r]).map(d=>u("small",{style:{left:`${Math.log(d/s)/Math.log(r/s)*100}%`},children:$n(d)},d))})]})})}function zs({figures:e,basis:t=""}){return u("dl",{class:"figures",children:e.map(([o,n,s],r)=>n?u("div",{children:[u("dt",{children:u(Xe,{hint:`${s} ${t}`,children:o})}),u("dd",{"data-hint":`${s} ${t}`,children:n})]},r):null)})}function na({loader:{alone:e,wait:t,hidden:o,headroom:n}}){let s=[["Loader alone, mean",oe(e.mean),"A batch after the first, drawn with no model. Measured on the host clock."],["p95",oe(e.p95),"95% of those batches took less."],["First batch",oe(e.first),"It includes starting the loader."],["Batches a second",e.mean>0&&ht(1/e.mean),"The most steps a second that this loader can feed."],["The loop waited",oe(t),"The mean of the phase data."],["Hidden behind other work",`${oe(o)} (${_n(e.mean?o/e.mean:0,0)})`,"The part of the loader's time that the loop did not wait for."]];return u(ce,{title:"Loader",about:`${W(e.batches)} batches drawn with no model`,wide:!0,children:[u(zs,{figures:s}),n!==null&&u("p",{class:"quiet",children:["Headroom ",W(n,2),"\xD7:"," ",n>=1?"the loader is faster than the rest of the step by this factor, so prefetching can hide it.":"the loader is slower than the rest of the step, so prefetching alone cannot hide it."]})]})}var gp={process:{title:"\u2501 process",hint:"Its resident memory, without the loader's workers.",colour:"#56b4e9",dash:[]},device:{title:"\u254D device",hint:"What PyTorch's tensors held at that moment.",colour:"#009e73",dash:[7,3]},device_peak:{title:"\u2509 device peak",hint:"The most that they had held until then.",colour:"#e69f00",dash:[2,3]}},[Yr,Yo,bp]=[170,64,22];function oa({memory:{seconds:e,curves:t,rank:o},several:n}){let{dark:s}=re(),r=Object.entries(gp).flatMap(([b,_])=>t[b]?[{name:b,..._,values:t[b]}]:[]),i=b=>Math.max(1,...b.map(_=>_??0)),[a,p]=[i(r.flatMap(b=>b.values))*1.1,Math.max(...e,.001)],{attributes:f}=xo(Yr,(b,_)=>{let v=M=>Yo+Math.max(M,0)/p*(_-Yo-28),y=M=>6+(1-M/a)*(Yr-bp-6);b.textAlign="right";for(let M of Ds(0,a,4))b.fillStyle=ct(s).grid,b.fillRect(Yo,Math.round(y(M)),v(p)-Yo,1),b.fillStyle=ct(s).text,b.fillText(Ms(M),Yo-8,y(M));b.textAlign="center";for(let M of[0,p/2,p])b.fillText(M?oe(M):"0",v(M),Yr-8);b.lineWidth=2;for(let{values:M,colour:T,dash:S}of r)b.strokeStyle=b.fillStyle=T,b.setLineDash(S),b.beginPath(),M.forEach((R,C)=>{R!==null&&(b.lineTo(v(e[C]??0),y(R)),M.length<20&&b.fillRect(v(e[C]??0)-2,y(R)-2,4,4))}),b.stroke()}),h=()=>[["seconds",...r.map(({name:b})=>`${b} (bytes)`)],...e.map((b,_)=>[b,...r.map(({values:v})=>v[_])])],d=r.map(({name:b,title:_,hint:v,values:y})=>u(Xe,{hint:`${v} Sampled every few seconds.`,children:`${_}, at most ${Ms(i(y))}`},b));return u(ce,{title:"Memory",about:[n&&u("span",{children:["rank ",o]},"rank"),d],csv:h,children:u("canvas",{...f,"aria-label":"Memory over the run's time"})})}function sa(e){let t=e.rank_count>1?", for the lowest rank":"";return`Measured on the ${e.has_device_clock?"device clock where there is one":"host clock"}${t}.`}function ra({run:e}){if(!e.timers.length)return null;let t=[we("Timer",n=>n.name),kt("Count","The intervals that were stored.",n=>n.stats.count),Wt("Total","The sum of those intervals.",n=>n.stats.sum),Wt("Mean","The mean interval.",n=>n.stats.mean),Wt("Median","Half of the intervals were shorter.",n=>n.stats.median),Wt("p95","95% of the intervals were shorter.",n=>n.stats.p95),Wt("Max","The longest interval.",n=>n.stats.max)];return u(Oe,{title:"Timers",about:"may overlap each other and the phases",columns:t,rows:e.timers,basis:"Measured.",sortable:!0,wide:!0})}function ia({run:e}){let t=e.wall_time.reduce((r,i)=>r+i.seconds,0);if(!t)return null;let o=[we("Part",r=>r.is_steps?`${r.name} steps`:r.name),Wt("Time","The steps of a mode, warm-up included, or time outside all steps.",r=>r.seconds),Ls("Share","Its part of the time for which the run had a writer.",r=>r.seconds/t),{title:"Of the run",look:"picture",show:r=>r.name!=="total"&&u("i",{class:"meter",style:{width:`${r.seconds/t*100}%`}})}],n={name:"total",is_steps:!1,seconds:t};return u(Oe,{title:"Wall time",about:"the steps, and the gaps between them",columns:o,rows:e.wall_time,footer:n,basis:sa(e)})}var _p=[we("Epoch",e=>e.epoch),kt("Steps","Its training steps.",e=>e.steps),Wt("Train","The time of its training steps.",e=>e.train),Wt("Eval","The time of its evaluation steps.",e=>e.eval),Wt("Rest","Outside those steps: callbacks and checkpoints at the epoch's end.",e=>e.rest),Wt("Total","The whole epoch.",e=>e.total)];function la({run:e}){if(!e.epochs.length)return null;let t=e.epoch_count>e.epochs.length&&`the last ${W(e.epochs.length)} of ${W(e.epoch_count)}`;return u(Oe,{title:"Epochs",about:t,columns:_p,rows:e.epochs,basis:sa(e),look:"short"})}function aa({run:e}){let t=Object.entries(e.setting).map(([o,n])=>[o,Es(n)]);return t.length?u(ce,{title:"Setting",csv:()=>[["key","value"],...t],wide:!0,children:u("dl",{children:t.map(([o,n])=>u("div",{children:[u("dt",{children:o}),u("dd",{children:n})]},o))})}):null}function Jr({marks:e}){let t={warmup:"warm-up",retrace:"compiled again"};return e.map(o=>u("span",{class:"badge",children:t[o]??o},o))}function Is({steps:e,summary:t}){let{go:o}=re(),n=[we("Step",s=>s.step,({step:s})=>u("button",{type:"button",class:"link","aria-label":`Open step ${W(s)}`,onClick:()=>o({view:"step",step:s}),children:W(s)})),$e("Time (ms)","The whole step.",s=>s.total),we("Slow in",s=>[s.phase,s.where?.replaceAll("`",""),...s.marks].filter(Boolean).join(" "),({phase:s,marks:r,where:i})=>u(me,{children:[u(gt,{name:s,plain:!0}),i&&u("span",{class:"quiet",children:[" ",u(Fn,{text:i})]}),u(Jr,{marks:r})]}),"The phase that was furthest above its usual time, and where the training thread was if the step stalled.")];return u(Oe,{title:"Slowest steps",columns:n,rows:e,basis:zn(t),look:"short"})}var Jo={warmup:{sign:"\u25A8",title:"warm-up",hint:"Slow steps at the start or after a resume. The figures leave them out."},profiled:{sign:"\u25C6",title:"profiled",hint:"A profiler ran and slowed these steps. The figures leave them out."},retrace:{sign:"\u2731",title:"compiled again",hint:"The model was traced or compiled again in this step."},missing:{sign:"\u2715",title:"no data",hint:"These step numbers have no step: they were dropped, lost or not logged."},epoch:{sign:"\u250A",title:"epoch",hint:"A new epoch begins."},resume:{sign:"\u25B6",title:"resume",hint:"The run was started again here."},validation:{sign:"\u25CF",title:"validation",hint:"Evaluation steps ran here. They are not part of training's time."}};var wp="uplot",vp="u-hz",xp="u-vt",yp="u-title",kp="u-wrap",Sp="u-under",Tp="u-over",Cp="u-axis",Wn="u-off",Mp="u-select",Rp="u-cursor-x",Ep="u-cursor-y",Pp="u-cursor-pt",Ap="u-legend",Lp="u-live",Op="u-inline",Np="u-series",$p="u-marker",ua="u-label",Dp="u-value",Qo="width",Xo="height";var ca="bottom",yo="left",Zr="right",di="#000",pa=di+"0",Qr="mousemove",fa="mousedown",Xr="mouseup",ma="mouseenter",da="mouseleave",ha="dblclick",Fp="resize",Hp="scroll",ga="change",qs="dppxchange",hi="--",Eo=typeof window<"u",si=Eo?document:null,So=Eo?window:null,zp=Eo?navigator:null,pe,Vs;function ri(){let e=devicePixelRatio;pe!=e&&(pe=e,Vs&&li(ga,Vs,ri),Vs=matchMedia(`(min-resolution: ${pe-.001}dppx) and (max-resolution: ${pe+.001}dppx)`),Un(ga,Vs,ri),So.dispatchEvent(new CustomEvent(qs)))}function St(e,t){if(t!=null){let o=e.classList;!o.contains(t)&&o.add(t)}}function ii(e,t){let o=e.classList;o.contains(t)&&o.remove(t)}function Ce(e,t,o){e.style[t]=o+"px"}function Ut(e,t,o,n){let s=si.createElement(e);return t!=null&&St(s,t),o?.insertBefore(s,n),s}function Nt(e,t){return Ut("div",e,t)}var ba=new WeakMap;function en(e,t,o,n,s){let r="translate("+t+"px,"+o+"px)",i=ba.get(e);r!=i&&(e.style.transform=r,ba.set(e,r),t<0||o<0||t>n||o>s?St(e,Wn):ii(e,Wn))}var _a=new WeakMap;function wa(e,t,o){let n=t+o,s=_a.get(e);n!=s&&(_a.set(e,n),e.style.background=t,e.style.borderColor=o)}var va=new WeakMap;function xa(e,t,o,n){let s=t+""+o,r=va.get(e);s!=r&&(va.set(e,s),e.style.height=o+"px",e.style.width=t+"px",e.style.marginLeft=n?-t/2+"px":0,e.style.marginTop=n?-o/2+"px":0)}var gi={passive:!0},Ip={...gi,capture:!0};function Un(e,t,o,n){t.addEventListener(e,o,n?Ip:gi)}function li(e,t,o,n){t.removeEventListener(e,o,gi)}Eo&&ri();function Bt(e,t,o,n){let s;o=o||0,n=n||t.length-1;let r=n<=2147483647;for(;n-o>1;)s=r?o+n>>1:Tt((o+n)/2),t[s]<e?o=s:n=s;return e-t[o]<=t[n]-e?o:n}function Ya(e){return(o,n,s)=>{let r=-1,i=-1;for(let a=n;a<=s;a++)if(e(o[a])){r=a;break}for(let a=s;a>=n;a--)if(e(o[a])){i=a;break}return[r,i]}}var Ja=e=>e!=null,Za=e=>e!=null&&e>0,js=Ya(Ja),Vp=Ya(Za);function Wp(e,t,o,n=0,s=!1){let r=s?Vp:js,i=s?Za:Ja;[t,o]=r(e,t,o);let a=e[t],p=e[t];if(t>-1)if(n==1)a=e[t],p=e[o];else if(n==-1)a=e[o],p=e[t];else for(let f=t;f<=o;f++){let h=e[f];i(h)&&(h<a?a=h:h>p&&(p=h))}return[a??ve,p??-ve]}function Ys(e,t,o,n){let s=Sa(e),r=Sa(t);e==t&&(s==-1?(e*=o,t/=o):(e/=o,t*=o));let i=o==10?ln:Qa,a=s==1?Tt:$t,p=r==1?$t:Tt,f=a(i(Ve(e))),h=p(i(Ve(t))),d=To(o,f),b=To(o,h);return o==10&&(f<0&&(d=xe(d,-f)),h<0&&(b=xe(b,-h))),n||o==2?(e=d*s,t=b*r):(e=nu(e,d),t=Js(t,b)),[e,t]}function bi(e,t,o,n){let s=Ys(e,t,o,n);return e==0&&(s[0]=0),t==0&&(s[1]=0),s}var _i=.1,ya={mode:3,pad:_i},ts={pad:0,soft:null,mode:0},Up={min:ts,max:ts};function Gs(e,t,o,n){return Zs(o)?ka(e,t,o):(ts.pad=o,ts.soft=n?0:null,ts.mode=n?3:0,ka(e,t,Up))}function le(e,t){return e??t}function Bp(e,t,o){for(t=le(t,0),o=le(o,e.length-1);t<=o;){if(e[t]!=null)return!0;t++}return!1}function ka(e,t,o){let n=o.min,s=o.max,r=le(n.pad,0),i=le(s.pad,0),a=le(n.hard,-ve),p=le(s.hard,ve),f=le(n.soft,ve),h=le(s.soft,-ve),d=le(n.mode,0),b=le(s.mode,0),_=t-e,v=ln(_),y=pt(Ve(e),Ve(t)),M=ln(y),T=Ve(M-v);(_<1e-24||T>10)&&(_=0,(e==0||t==0)&&(_=1e-24,d==2&&f!=ve&&(r=0),b==2&&h!=-ve&&(i=0)));let S=_||y||1e3,R=ln(S),C=To(10,Tt(R)),P=S*(_==0?e==0?.1:1:r),A=xe(nu(e-P,C/10),24),j=e>=f&&(d==1||d==3&&A<=f||d==2&&A>=f)?f:ve,U=pt(a,A<j&&e>=j?j:qt(j,A)),J=S*(_==0?t==0?.1:1:i),q=xe(Js(t+J,C/10),24),x=t<=h&&(b==1||b==3&&q>=h||b==2&&q<=h)?h:-ve,$=qt(p,q>x&&t<=x?x:pt(x,q));return U==$&&U==0&&($=100),[U,$]}var qp=new Intl.NumberFormat(Eo?zp.language:"en-US"),wi=e=>qp.format(e),Ct=Math,Bs=Ct.PI,Ve=Ct.abs,Tt=Ct.floor,Ie=Ct.round,$t=Ct.ceil,qt=Ct.min,pt=Ct.max,To=Ct.pow,Sa=Ct.sign,ln=Ct.log10,Qa=Ct.log2,Gp=(e,t=1)=>Ct.sinh(e)*t,ei=(e,t=1)=>Ct.asinh(e/t),ve=1/0;function Ta(e){return(ln((e^e>>31)-(e>>31))|0)+1}function ai(e,t,o){return qt(pt(e,t),o)}function Xa(e){return typeof e=="function"}function se(e){return Xa(e)?e:()=>e}var Kp=()=>{},eu=e=>e,tu=(e,t)=>t,jp=e=>null,Ca=e=>!0,Ma=(e,t)=>e==t,Yp=/\.\d*?(?=9{6,}|0{6,})/gm,Bn=e=>{if(su(e)||xn.has(e))return e;let t=`${e}`,o=t.match(Yp);if(o==null)return e;let n=o[0].length-1;if(t.indexOf("e-")!=-1){let[s,r]=t.split("e");return+`${Bn(s)}e${r}`}return xe(e,n)};function In(e,t){return Bn(xe(Bn(e/t))*t)}function Js(e,t){return Bn($t(Bn(e/t))*t)}function nu(e,t){return Bn(Tt(Bn(e/t))*t)}function xe(e,t=0){if(su(e))return e;let o=10**t,n=e*o*(1+Number.EPSILON);return Ie(n)/o}var xn=new Map;function ou(e){return((""+e).split(".")[1]||"").length}function os(e,t,o,n){let s=[],r=n.map(ou);for(let i=t;i<o;i++){let a=Ve(i),p=xe(To(e,i),a);for(let f=0;f<n.length;f++){let h=e==10?+`${n[f]}e${i}`:n[f]*p,d=(i>=0?0:a)+(i>=r[f]?0:r[f]),b=e==10?h:xe(h,d);s.push(b),xn.set(b,d)}}return s}var ns={},vi=[],Co=[null,null],vn=Array.isArray,su=Number.isInteger,Jp=e=>e===void 0;function Ra(e){return typeof e=="string"}function Zs(e){let t=!1;if(e!=null){let o=e.constructor;t=o==null||o==Object}return t}function Zp(e){return e!=null&&typeof e=="object"}var Qp=Object.getPrototypeOf(Uint8Array),ru="__proto__";function Mo(e,t=Zs){let o;if(vn(e)){let n=e.find(s=>s!=null);if(vn(n)||t(n)){o=Array(e.length);for(let s=0;s<e.length;s++)o[s]=Mo(e[s],t)}else o=e.slice()}else if(e instanceof Qp)o=e.slice();else if(t(e)){o={};for(let n in e)n!=ru&&(o[n]=Mo(e[n],t))}else o=e;return o}function Fe(e){let t=arguments;for(let o=1;o<t.length;o++){let n=t[o];for(let s in n)s!=ru&&(Zs(e[s])?Fe(e[s],Mo(n[s])):e[s]=Mo(n[s]))}return e}var Xp=0,ef=1,tf=2;function nf(e,t,o){for(let n=0,s,r=-1;n<t.length;n++){let i=t[n];if(i>r){for(s=i-1;s>=0&&e[s]==null;)e[s--]=null;for(s=i+1;s<o&&e[s]==null;)e[r=s++]=null}}}function of(e,t){if(lf(e)){let i=e[0].slice();for(let a=1;a<e.length;a++)i.push(...e[a].slice(1));return af(i[0])||(i=rf(i)),i}let o=new Set;for(let i=0;i<e.length;i++){let p=e[i][0],f=p.length;for(let h=0;h<f;h++)o.add(p[h])}let n=[Array.from(o).sort((i,a)=>i-a)],s=n[0].length,r=new Map;for(let i=0;i<s;i++)r.set(n[0][i],i);for(let i=0;i<e.length;i++){let a=e[i],p=a[0];for(let f=1;f<a.length;f++){let h=a[f],d=Array(s).fill(void 0),b=t?t[i][f]:ef,_=[];for(let v=0;v<h.length;v++){let y=h[v],M=r.get(p[v]);y===null?b!=Xp&&(d[M]=y,b==tf&&_.push(M)):d[M]=y}nf(d,_,s),n.push(d)}}return n}var sf=typeof queueMicrotask>"u"?e=>Promise.resolve().then(e):queueMicrotask;function rf(e){let t=e[0],o=t.length,n=Array(o);for(let r=0;r<n.length;r++)n[r]=r;n.sort((r,i)=>t[r]-t[i]);let s=[];for(let r=0;r<e.length;r++){let i=e[r],a=Array(o);for(let p=0;p<o;p++)a[p]=i[n[p]];s.push(a)}return s}function lf(e){let t=e[0][0],o=t.length;for(let n=1;n<e.length;n++){let s=e[n][0];if(s.length!=o)return!1;if(s!=t){for(let r=0;r<o;r++)if(s[r]!=t[r])return!1}}return!0}function af(e,t=100){let o=e.length;if(o<=1)return!0;let n=0,s=o-1;for(;n<=s&&e[n]==null;)n++;for(;s>=n&&e[s]==null;)s--;if(s<=n)return!0;let r=pt(1,Tt((s-n+1)/t));for(let i=e[n],a=n+r;a<=s;a+=r){let p=e[a];if(p!=null){if(p<=i)return!1;i=p}}return!0}var iu=["January","February","March","April","May","June","July","August","September","October","November","December"],lu=["Sunday","Monday","Tuesday","Wednesday","Thursday","Friday","Saturday"];function au(e){return e.slice(0,3)}var uf=lu.map(au),cf=iu.map(au),pf={MMMM:iu,MMM:cf,WWWW:lu,WWW:uf};function Zo(e){return(e<10?"0":"")+e}function ff(e){return(e<10?"00":e<100?"0":"")+e}var mf={YYYY:e=>e.getFullYear(),YY:e=>(e.getFullYear()+"").slice(2),MMMM:(e,t)=>t.MMMM[e.getMonth()],MMM:(e,t)=>t.MMM[e.getMonth()],MM:e=>Zo(e.getMonth()+1),M:e=>e.getMonth()+1,DD:e=>Zo(e.getDate()),D:e=>e.getDate(),WWWW:(e,t)=>t.WWWW[e.getDay()],WWW:(e,t)=>t.WWW[e.getDay()],HH:e=>Zo(e.getHours()),H:e=>e.getHours(),h:e=>{let t=e.getHours();return t==0?12:t>12?t-12:t},AA:e=>e.getHours()>=12?"PM":"AM",aa:e=>e.getHours()>=12?"pm":"am",a:e=>e.getHours()>=12?"p":"a",mm:e=>Zo(e.getMinutes()),m:e=>e.getMinutes(),ss:e=>Zo(e.getSeconds()),s:e=>e.getSeconds(),fff:e=>ff(e.getMilliseconds())};function xi(e,t){t=t||pf;let o=[],n=/\{([a-z]+)\}|[^{]+/gi,s;for(;s=n.exec(e);)o.push(s[0][0]=="{"?mf[s[1]]:s[0]);return r=>{let i="";for(let a=0;a<o.length;a++)i+=typeof o[a]=="string"?o[a]:o[a](r,t);return i}}var df=new Intl.DateTimeFormat().resolvedOptions().timeZone;function hf(e,t){let o;return t=="UTC"||t=="Etc/UTC"?o=new Date(+e+e.getTimezoneOffset()*6e4):t==df?o=e:(o=new Date(e.toLocaleString("en-US",{timeZone:t})),o.setMilliseconds(e.getMilliseconds())),o}var uu=e=>e%1==0,Ks=[1,2,2.5,5],gf=os(10,-32,0,Ks),cu=os(10,0,32,Ks),bf=cu.filter(uu),Vn=gf.concat(cu),yi=`
`,pu="{YYYY}",Ea=yi+pu,fu="{M}/{D}",es=yi+fu,Ws=es+"/{YY}",mu="{aa}",_f="{h}:{mm}",ko=_f+mu,Pa=yi+ko,Aa=":{ss}",de=null;function du(e){let t=e*1e3,o=t*60,n=o*60,s=n*24,r=s*30,i=s*365,p=(e==1?os(10,0,3,Ks).filter(uu):os(10,-3,0,Ks)).concat([t,t*5,t*10,t*15,t*30,o,o*5,o*10,o*15,o*30,n,n*2,n*3,n*4,n*6,n*8,n*12,s,s*2,s*3,s*4,s*5,s*6,s*7,s*8,s*9,s*10,s*15,r,r*2,r*3,r*4,r*6,i,i*2,i*5,i*10,i*25,i*50,i*100]),f=[[i,pu,de,de,de,de,de,de,1],[s*28,"{MMM}",Ea,de,de,de,de,de,1],[s,fu,Ea,de,de,de,de,de,1],[n,"{h}"+mu,Ws,de,es,de,de,de,1],[o,ko,Ws,de,es,de,de,de,1],[t,Aa,Ws+" "+ko,de,es+" "+ko,de,Pa,de,1],[e,Aa+".{fff}",Ws+" "+ko,de,es+" "+ko,de,Pa,de,1]];function h(d){return(b,_,v,y,M,T)=>{let S=[],R=M>=i,C=M>=r&&M<i,P=d(v),A=xe(P*e,3),j=ti(P.getFullYear(),R?0:P.getMonth(),C||R?1:P.getDate()),U=xe(j*e,3);if(C||R){let J=C?M/r:0,q=R?M/i:0,x=A==U?A:xe(ti(j.getFullYear()+q,j.getMonth()+J,1)*e,3),$=new Date(Ie(x/e)),O=$.getFullYear(),H=$.getMonth();for(let D=0;x<=y;D++){let X=ti(O+q*D,H+J*D,1),B=X-d(xe(X*e,3));x=xe((+X+B)*e,3),x<=y&&S.push(x)}}else{let J=M>=s?s:M,q=Tt(v)-Tt(A),x=U+q+Js(A-U,J);S.push(x);let $=d(x),O=$.getHours()+$.getMinutes()/o+$.getSeconds()/n,H=M/n,D=b.axes[_]._space,X=T/D;for(;x=xe(x+M,e==1?0:3),!(x>y);)if(H>1){let B=Tt(xe(O+H,6))%24,te=d(x).getHours()-B;te>1&&(te=-1),x-=te*n,O=(O+H)%24;let ge=S[S.length-1];xe((x-ge)/M,3)*X>=.7&&S.push(x)}else S.push(x)}return S}}return[p,f,h]}var[wf,vf,xf]=du(1),[yf,kf,Sf]=du(.001);os(2,-53,53,[1]);function La(e,t){return e.map(o=>o.map((n,s)=>s==0||s==8||n==null?n:t(s==1||o[8]==0?n:o[1]+n)))}function Oa(e,t){return(o,n,s,r,i)=>{let a=t.find(v=>i>=v[0])||t[t.length-1],p,f,h,d,b,_;return n.map(v=>{let y=e(v),M=y.getFullYear(),T=y.getMonth(),S=y.getDate(),R=y.getHours(),C=y.getMinutes(),P=y.getSeconds(),A=M!=p&&a[2]||T!=f&&a[3]||S!=h&&a[4]||R!=d&&a[5]||C!=b&&a[6]||P!=_&&a[7]||a[1];return p=M,f=T,h=S,d=R,b=C,_=P,A(y)})}}function Tf(e,t){let o=xi(t);return(n,s,r,i,a)=>s.map(p=>o(e(p)))}function ti(e,t,o){return new Date(e,t,o)}function Na(e,t){return t(e)}var Cf="{YYYY}-{MM}-{DD} {h}:{mm}{aa}";function $a(e,t){return(o,n,s,r)=>r==null?hi:t(e(n))}function Mf(e,t){let o=e.series[t];return o.width?o.stroke(e,t):o.points.width?o.points.stroke(e,t):null}function Rf(e,t){return e.series[t].fill(e,t)}var Ef={show:!0,live:!0,isolate:!1,mount:Kp,markers:{show:!0,width:2,stroke:Mf,fill:Rf,dash:"solid"},idx:null,idxs:null,values:[]};function Pf(e,t){let o=e.cursor.points,n=Nt(),s=o.size(e,t);Ce(n,Qo,s),Ce(n,Xo,s);let r=s/-2;Ce(n,"marginLeft",r),Ce(n,"marginTop",r);let i=o.width(e,t,s);return i&&Ce(n,"borderWidth",i),n}function Af(e,t){let o=e.series[t].points;return o._fill||o._stroke}function Lf(e,t){let o=e.series[t].points;return o._stroke||o._fill}function Of(e,t){return e.series[t].points.size}var ni=[0,0];function Nf(e,t,o){return ni[0]=t,ni[1]=o,ni}function Us(e,t,o,n=!0){return s=>{s.button==0&&(!n||s.target==t)&&o(s)}}function oi(e,t,o,n=!0){return s=>{(!n||s.target==t)&&o(s)}}var $f={show:!0,x:!0,y:!0,lock:!1,move:Nf,points:{one:!1,show:Pf,size:Of,width:0,stroke:Lf,fill:Af},bind:{mousedown:Us,mouseup:Us,click:Us,dblclick:Us,mousemove:oi,mouseleave:oi,mouseenter:oi},drag:{setScale:!0,x:!0,y:!1,dist:0,uni:null,click:(e,t)=>{t.stopPropagation(),t.stopImmediatePropagation()},_x:!1,_y:!1},focus:{dist:(e,t,o,n,s)=>n-s,prox:-1,bias:0},hover:{skip:[void 0],prox:null,bias:0},left:-10,top:-10,idx:null,dataIdx:null,idxs:null,event:null},hu={show:!0,stroke:"rgba(0,0,0,0.07)",width:2},ki=Fe({},hu,{filter:tu}),gu=Fe({},ki,{size:10}),bu=Fe({},hu,{show:!1}),Si='12px system-ui, -apple-system, "Segoe UI", Roboto, "Helvetica Neue", Arial, "Noto Sans", sans-serif, "Apple Color Emoji", "Segoe UI Emoji", "Segoe UI Symbol", "Noto Color Emoji"',_u="bold "+Si,wu=1.5,Da={show:!0,scale:"x",stroke:di,space:50,gap:5,alignTo:1,size:50,labelGap:0,labelSize:30,labelFont:_u,side:2,grid:ki,ticks:gu,border:bu,font:Si,lineGap:wu,rotate:0},Df="Value",Ff="Time",Fa={show:!0,scale:"x",auto:!1,sorted:1,min:ve,max:-ve,idxs:[]};function Hf(e,t,o,n,s){return t.map(r=>r==null?"":wi(r))}function zf(e,t,o,n,s,r,i){let a=[],p=xn.get(s)||0;o=i?o:xe(Js(o,s),p);for(let f=o;f<=n;f=xe(f+s,p))a.push(Object.is(f,-0)?0:f);return a}function ui(e,t,o,n,s,r,i){let a=[],p=e.scales[e.axes[t].scale].log,f=p==10?ln:Qa,h=Tt(f(o));s=To(p,h),p==10&&(s=Vn[Bt(s,Vn)]);let d=o,b=s*p;p==10&&(b=Vn[Bt(b,Vn)]);do a.push(d),d=d+s,p==10&&!xn.has(d)&&(d=xe(d,xn.get(s))),d>=b&&(s=d,b=s*p,p==10&&(b=Vn[Bt(b,Vn)]));while(d<=n);return a}function If(e,t,o,n,s,r,i){let p=e.scales[e.axes[t].scale].asinh,f=n>p?ui(e,t,pt(p,o),n,s):[p],h=n>=0&&o<=0?[0]:[];return(o<-p?ui(e,t,pt(p,-n),-o,s):[p]).reverse().map(b=>-b).concat(h,f)}var vu=/./,Vf=/[12357]/,Wf=/[125]/,Ha=/1/,ci=(e,t,o,n)=>e.map((s,r)=>t==4&&s==0||r%n==0&&o.test(s.toExponential()[s<0?1:0])?s:null);function Uf(e,t,o,n,s){let r=e.axes[o],i=r.scale,a=e.scales[i],p=e.valToPos,f=r._space,h=p(10,i),d=p(9,i)-h>=f?vu:p(7,i)-h>=f?Vf:p(5,i)-h>=f?Wf:Ha;if(d==Ha){let b=Ve(p(1,i)-h);if(b<f)return ci(t.slice().reverse(),a.distr,d,$t(f/b)).reverse()}return ci(t,a.distr,d,1)}function Bf(e,t,o,n,s){let r=e.axes[o],i=r.scale,a=r._space,p=e.valToPos,f=Ve(p(1,i)-p(2,i));return f<a?ci(t.slice().reverse(),3,vu,$t(a/f)).reverse():t}function qf(e,t,o,n){return n==null?hi:t==null?"":wi(t)}var za={show:!0,scale:"y",stroke:di,space:30,gap:5,alignTo:1,size:50,labelGap:0,labelSize:30,labelFont:_u,side:3,grid:ki,ticks:gu,border:bu,font:Si,lineGap:wu,rotate:0};function Gf(e,t){let o=3+(e||1)*2;return xe(o*t,3)}function Kf(e,t){let{scale:o,idxs:n}=e.series[0],s=e._data[0],r=e.valToPos(s[n[0]],o,!0),i=e.valToPos(s[n[1]],o,!0),a=Ve(i-r),p=e.series[t],f=a/(p.points.space*pe);return n[1]-n[0]<=f}var Ia={scale:null,auto:!0,sorted:0,min:ve,max:-ve},xu=(e,t,o,n,s)=>s,Va={show:!0,auto:!0,sorted:0,gaps:xu,alpha:1,facets:[Fe({},Ia,{scale:"x"}),Fe({},Ia,{scale:"y"})]},Wa={scale:"y",auto:!0,sorted:0,show:!0,spanGaps:!1,gaps:xu,alpha:1,points:{show:Kf,filter:null},values:null,min:ve,max:-ve,idxs:[],path:null,clip:null};function jf(e,t,o,n,s){return o/10}var yu={time:!0,auto:!0,distr:1,log:10,asinh:1,min:null,max:null,dir:1,ori:0},Yf=Fe({},yu,{time:!1,ori:1}),Ua={};function ku(e,t){let o=Ua[e];return o||(o={key:e,plots:[],sub(n){o.plots.push(n)},unsub(n){o.plots=o.plots.filter(s=>s!=n)},pub(n,s,r,i,a,p,f){for(let h=0;h<o.plots.length;h++)o.plots[h]!=s&&o.plots[h].pub(n,s,r,i,a,p,f)}},e!=null&&(Ua[e]=o)),o}var Ro=1,pi=2;function qn(e,t,o){let n=e.mode,s=e.series[t],r=n==2?e._data[t]:e._data,i=e.scales,a=e.bbox,p=r[0],f=n==2?r[1]:r[t],h=n==2?i[s.facets[0].scale]:i[e.series[0].scale],d=n==2?i[s.facets[1].scale]:i[s.scale],b=a.left,_=a.top,v=a.width,y=a.height,M=e.valToPosH,T=e.valToPosV;return h.ori==0?o(s,p,f,h,d,M,T,b,_,v,y,Xs,Po,tr,Tu,Mu):o(s,p,f,h,d,T,M,_,b,y,v,er,Ao,Mi,Cu,Ru)}function Ti(e,t){let o=0,n=0,s=le(e.bands,vi);for(let r=0;r<s.length;r++){let i=s[r];i.series[0]==t?o=i.dir:i.series[1]==t&&(i.dir==1?n|=1:n|=2)}return[o,n==1?-1:n==2?1:n==3?2:0]}function Jf(e,t,o,n,s){let r=e.mode,i=e.series[t],a=r==2?i.facets[1].scale:i.scale,p=e.scales[a];return s==-1?p.min:s==1?p.max:p.distr==3?p.dir==1?p.min:p.max:0}function an(e,t,o,n,s,r){return qn(e,t,(i,a,p,f,h,d,b,_,v,y,M)=>{let T=i.pxRound,S=f.dir*(f.ori==0?1:-1),R=f.ori==0?Po:Ao,C,P;S==1?(C=o,P=n):(C=n,P=o);let A=T(d(a[C],f,y,_)),j=T(b(p[C],h,M,v)),U=T(d(a[P],f,y,_)),J=T(b(r==1?h.max:h.min,h,M,v)),q=new Path2D(s);return R(q,U,J),R(q,A,J),R(q,A,j),q})}function Qs(e,t,o,n,s,r){let i=null;if(e.length>0){i=new Path2D;let a=t==0?tr:Mi,p=o;for(let d=0;d<e.length;d++){let b=e[d];if(b[1]>b[0]){let _=b[0]-p;_>0&&a(i,p,n,_,n+r),p=b[1]}}let f=o+s-p,h=10;f>0&&a(i,p,n-h/2,f,n+r+h)}return i}function Zf(e,t,o){let n=e[e.length-1];n&&n[0]==t?n[1]=o:e.push([t,o])}function Ci(e,t,o,n,s,r,i){let a=[],p=e.length;for(let f=s==1?o:n;f>=o&&f<=n;f+=s)if(t[f]===null){let d=f,b=f;if(s==1)for(;++f<=n&&t[f]===null;)b=f;else for(;--f>=o&&t[f]===null;)b=f;let _=r(e[d]),v=b==d?_:r(e[b]),y=d-s;_=i<=0&&y>=0&&y<p?r(e[y]):_;let T=b+s;v=i>=0&&T>=0&&T<p?r(e[T]):v,v>=_&&a.push([_,v])}return a}function Ba(e){return e==0?eu:e==1?Ie:t=>In(t,e)}function Su(e){let t=e==0?Xs:er,o=e==0?(s,r,i,a,p,f)=>{s.arcTo(r,i,a,p,f)}:(s,r,i,a,p,f)=>{s.arcTo(i,r,p,a,f)},n=e==0?(s,r,i,a,p)=>{s.rect(r,i,a,p)}:(s,r,i,a,p)=>{s.rect(i,r,p,a)};return(s,r,i,a,p,f=0,h=0)=>{f==0&&h==0?n(s,r,i,a,p):(f=qt(f,a/2,p/2),h=qt(h,a/2,p/2),t(s,r+f,i),o(s,r+a,i,r+a,i+p,f),o(s,r+a,i+p,r,i+p,h),o(s,r,i+p,r,i,h),o(s,r,i,r+a,i,f),s.closePath())}}var Xs=(e,t,o)=>{e.moveTo(t,o)},er=(e,t,o)=>{e.moveTo(o,t)},Po=(e,t,o)=>{e.lineTo(t,o)},Ao=(e,t,o)=>{e.lineTo(o,t)},tr=Su(0),Mi=Su(1),Tu=(e,t,o,n,s,r)=>{e.arc(t,o,n,s,r)},Cu=(e,t,o,n,s,r)=>{e.arc(o,t,n,s,r)},Mu=(e,t,o,n,s,r,i)=>{e.bezierCurveTo(t,o,n,s,r,i)},Ru=(e,t,o,n,s,r,i)=>{e.bezierCurveTo(o,t,s,n,i,r)};function Eu(e){return(t,o,n,s,r)=>qn(t,o,(i,a,p,f,h,d,b,_,v,y,M)=>{let{pxRound:T,points:S}=i,R,C;f.ori==0?(R=Xs,C=Tu):(R=er,C=Cu);let P=xe(S.width*pe,3),A=(S.size-S.width)/2*pe,j=xe(A*2,3),U=new Path2D,J=new Path2D,{left:q,top:x,width:$,height:O}=t.bbox;tr(J,q-j,x-j,$+j*2,O+j*2);let H=D=>{if(p[D]!=null){let X=T(d(a[D],f,y,_)),B=T(b(p[D],h,M,v));R(U,X+A,B),C(U,X,B,A,0,Bs*2)}};if(r)r.forEach(H);else for(let D=n;D<=s;D++)H(D);return{stroke:P>0?U:null,fill:U,clip:J,flags:Ro|pi}})}function Pu(e){return(t,o,n,s,r,i)=>{n!=s&&(r!=n&&i!=n&&e(t,o,n),r!=s&&i!=s&&e(t,o,s),e(t,o,i))}}var Qf=Pu(Po),Xf=Pu(Ao);function Au(e){let t=le(e?.alignGaps,0);return(o,n,s,r)=>qn(o,n,(i,a,p,f,h,d,b,_,v,y,M)=>{[s,r]=js(p,s,r);let T=i.pxRound,S=O=>T(d(O,f,y,_)),R=O=>T(b(O,h,M,v)),C,P;f.ori==0?(C=Po,P=Qf):(C=Ao,P=Xf);let A=f.dir*(f.ori==0?1:-1),j={stroke:new Path2D,fill:null,clip:null,band:null,gaps:null,flags:Ro},U=j.stroke,J=!1;if(r-s>=y*4){let O=G=>o.posToVal(G,f.key,!0),H=null,D=null,X,B,Ne,he=S(a[A==1?s:r]),te=S(a[s]),ge=S(a[r]),ee=O(A==1?te+1:ge-1);for(let G=A==1?s:r;G>=s&&G<=r;G+=A){let He=a[G],Me=(A==1?He<ee:He>ee)?he:S(He),fe=p[G];Me==he?fe!=null?(B=fe,H==null?(C(U,Me,R(B)),X=H=D=B):B<H?H=B:B>D&&(D=B)):fe===null&&(J=!0):(H!=null&&P(U,he,R(H),R(D),R(X),R(B)),fe!=null?(B=fe,C(U,Me,R(B)),H=D=X=B):(H=D=null,fe===null&&(J=!0)),he=Me,ee=O(he+A))}H!=null&&H!=D&&Ne!=he&&P(U,he,R(H),R(D),R(X),R(B))}else for(let O=A==1?s:r;O>=s&&O<=r;O+=A){let H=p[O];H===null?J=!0:H!=null&&C(U,S(a[O]),R(H))}let[x,$]=Ti(o,n);if(i.fill!=null||x!=0){let O=j.fill=new Path2D(U),H=i.fillTo(o,n,i.min,i.max,x),D=R(H),X=S(a[s]),B=S(a[r]);A==-1&&([B,X]=[X,B]),C(O,B,D),C(O,X,D)}if(!i.spanGaps){let O=[];J&&O.push(...Ci(a,p,s,r,A,S,t)),j.gaps=O=i.gaps(o,n,s,r,O),j.clip=Qs(O,f.ori,_,v,y,M)}return $!=0&&(j.band=$==2?[an(o,n,s,r,U,-1),an(o,n,s,r,U,1)]:an(o,n,s,r,U,$)),j})}function em(e){let t=le(e.align,1),o=le(e.ascDesc,!1),n=le(e.alignGaps,0),s=le(e.extend,!1);return(r,i,a,p)=>qn(r,i,(f,h,d,b,_,v,y,M,T,S,R)=>{[a,p]=js(d,a,p);let C=f.pxRound,{left:P,width:A}=r.bbox,j=te=>C(v(te,b,S,M)),U=te=>C(y(te,_,R,T)),J=b.ori==0?Po:Ao,q={stroke:new Path2D,fill:null,clip:null,band:null,gaps:null,flags:Ro},x=q.stroke,$=b.dir*(b.ori==0?1:-1),O=U(d[$==1?a:p]),H=j(h[$==1?a:p]),D=H,X=H;s&&t==-1&&(X=P,J(x,X,O)),J(x,H,O);for(let te=$==1?a:p;te>=a&&te<=p;te+=$){let ge=d[te];if(ge==null)continue;let ee=j(h[te]),G=U(ge);t==1?J(x,ee,O):J(x,D,G),J(x,ee,G),O=G,D=ee}let B=D;s&&t==1&&(B=P+A,J(x,B,O));let[Ne,he]=Ti(r,i);if(f.fill!=null||Ne!=0){let te=q.fill=new Path2D(x),ge=f.fillTo(r,i,f.min,f.max,Ne),ee=U(ge);J(te,B,ee),J(te,X,ee)}if(!f.spanGaps){let te=[];te.push(...Ci(h,d,a,p,$,j,n));let ge=f.width*pe/2,ee=o||t==1?ge:-ge,G=o||t==-1?-ge:ge;te.forEach(He=>{He[0]+=ee,He[1]+=G}),q.gaps=te=f.gaps(r,i,a,p,te),q.clip=Qs(te,b.ori,M,T,S,R)}return he!=0&&(q.band=he==2?[an(r,i,a,p,x,-1),an(r,i,a,p,x,1)]:an(r,i,a,p,x,he)),q})}function qa(e,t,o,n,s,r,i=ve){if(e.length>1){let a=null;for(let p=0,f=1/0;p<e.length;p++)if(t[p]!==void 0){if(a!=null){let h=Ve(e[p]-e[a]);h<f&&(f=h,i=Ve(o(e[p],n,s,r)-o(e[a],n,s,r)))}a=p}}return i}function tm(e){e=e||ns;let t=le(e.size,[.6,ve,1]),o=e.align||0,n=e.gap||0,s=e.radius;s=s==null?[0,0]:typeof s=="number"?[s,0]:s;let r=se(s),i=1-t[0],a=le(t[1],ve),p=le(t[2],1),f=le(e.disp,ns),h=le(e.each,_=>{}),{fill:d,stroke:b}=f;return(_,v,y,M)=>qn(_,v,(T,S,R,C,P,A,j,U,J,q,x)=>{let $=T.pxRound,O=o,H=n*pe,D=a*pe,X=p*pe,B,Ne;C.ori==0?[B,Ne]=r(_,v):[Ne,B]=r(_,v);let he=C.dir*(C.ori==0?1:-1),te=C.ori==0?tr:Mi,ge=C.ori==0?h:(I,ye,ze,Zn,Sn,Kt,Tn)=>{h(I,ye,ze,Sn,Zn,Tn,Kt)},ee=le(_.bands,vi).find(I=>I.series[0]==v),G=ee!=null?ee.dir:0,He=T.fillTo(_,v,T.min,T.max,G),st=$(j(He,P,x,J)),Me,fe,Dt,bt=q,Ee=$(T.width*pe),Gt=!1,tn=null,Mt=null,un=null,jn=null;d!=null&&(Ee==0||b!=null)&&(Gt=!0,tn=d.values(_,v,y,M),Mt=new Map,new Set(tn).forEach(I=>{I!=null&&Mt.set(I,new Path2D)}),Ee>0&&(un=b.values(_,v,y,M),jn=new Map,new Set(un).forEach(I=>{I!=null&&jn.set(I,new Path2D)})));let{x0:Yn,size:Oo}=f;if(Yn!=null&&Oo!=null){O=1,S=Yn.values(_,v,y,M),Yn.unit==2&&(S=S.map(ze=>_.posToVal(U+ze*q,C.key,!0)));let I=Oo.values(_,v,y,M);Oo.unit==2?fe=I[0]*q:fe=A(I[0],C,q,U)-A(0,C,q,U),bt=qa(S,R,A,C,q,U,bt),Dt=bt-fe+H}else bt=qa(S,R,A,C,q,U,bt),Dt=bt*i+H,fe=bt-Dt;Dt<1&&(Dt=0),Ee>=fe/2&&(Ee=0),Dt<5&&($=eu);let ss=Dt>0,yn=bt-Dt-(ss?Ee:0);fe=$(ai(yn,X,D)),Me=(O==0?fe/2:O==he?0:fe)-O*he*((O==0?H/2:0)+(ss?Ee/2:0));let rt={stroke:null,fill:null,clip:null,band:null,gaps:null,flags:0},Jn=Gt?null:new Path2D,nn=null;if(ee!=null)nn=_.data[ee.series[1]];else{let{y0:I,y1:ye}=f;I!=null&&ye!=null&&(R=ye.values(_,v,y,M),nn=I.values(_,v,y,M))}let kn=B*fe,Q=Ne*fe;for(let I=he==1?y:M;I>=y&&I<=M;I+=he){let ye=R[I];if(ye==null)continue;if(nn!=null){let ft=nn[I]??0;if(ye-ft==0)continue;st=j(ft,P,x,J)}let ze=C.distr!=2||f!=null?S[I]:I,Zn=A(ze,C,q,U),Sn=j(le(ye,He),P,x,J),Kt=$(Zn-Me),Tn=$(pt(Sn,st)),_t=$(qt(Sn,st)),Rt=Tn-_t;if(ye!=null){let ft=ye<0?Q:kn,Ft=ye<0?kn:Q;Gt?(Ee>0&&un[I]!=null&&te(jn.get(un[I]),Kt,_t+Tt(Ee/2),fe,pt(0,Rt-Ee),ft,Ft),tn[I]!=null&&te(Mt.get(tn[I]),Kt,_t+Tt(Ee/2),fe,pt(0,Rt-Ee),ft,Ft)):te(Jn,Kt,_t+Tt(Ee/2),fe,pt(0,Rt-Ee),ft,Ft),ge(_,v,I,Kt-Ee/2,_t,fe+Ee,Rt)}}return Ee>0?rt.stroke=Gt?jn:Jn:Gt||(rt._fill=T.width==0?T._fill:T._stroke??T._fill,rt.width=0),rt.fill=Gt?Mt:Jn,rt})}function nm(e,t){let o=le(t?.alignGaps,0);return(n,s,r,i)=>qn(n,s,(a,p,f,h,d,b,_,v,y,M,T)=>{[r,i]=js(f,r,i);let S=a.pxRound,R=B=>S(b(B,h,M,v)),C=B=>S(_(B,d,T,y)),P,A,j;h.ori==0?(P=Xs,j=Po,A=Mu):(P=er,j=Ao,A=Ru);let U=h.dir*(h.ori==0?1:-1),J=R(p[U==1?r:i]),q=J,x=[],$=[];for(let B=U==1?r:i;B>=r&&B<=i;B+=U)if(f[B]!=null){let he=p[B],te=R(he);x.push(q=te),$.push(C(f[B]))}let O={stroke:e(x,$,P,j,A,S),fill:null,clip:null,band:null,gaps:null,flags:Ro},H=O.stroke,[D,X]=Ti(n,s);if(a.fill!=null||D!=0){let B=O.fill=new Path2D(H),Ne=a.fillTo(n,s,a.min,a.max,D),he=C(Ne);j(B,q,he),j(B,J,he)}if(!a.spanGaps){let B=[];B.push(...Ci(p,f,r,i,U,R,o)),O.gaps=B=a.gaps(n,s,r,i,B),O.clip=Qs(B,h.ori,v,y,M,T)}return X!=0&&(O.band=X==2?[an(n,s,r,i,H,-1),an(n,s,r,i,H,1)]:an(n,s,r,i,H,X)),O})}function om(e){return nm(sm,e)}function sm(e,t,o,n,s,r){let i=e.length;if(i<2)return null;let a=new Path2D;if(o(a,e[0],t[0]),i==2)n(a,e[1],t[1]);else{let p=Array(i),f=Array(i-1),h=Array(i-1),d=Array(i-1);for(let b=0;b<i-1;b++)h[b]=t[b+1]-t[b],d[b]=e[b+1]-e[b],f[b]=h[b]/d[b];p[0]=f[0];for(let b=1;b<i-1;b++)f[b]===0||f[b-1]===0||f[b-1]>0!=f[b]>0?p[b]=0:(p[b]=3*(d[b-1]+d[b])/((2*d[b]+d[b-1])/f[b-1]+(d[b]+2*d[b-1])/f[b]),isFinite(p[b])||(p[b]=0));p[i-1]=f[i-2];for(let b=0;b<i-1;b++)s(a,e[b]+d[b]/3,t[b]+p[b]*d[b]/3,e[b+1]-d[b]/3,t[b+1]-p[b+1]*d[b]/3,e[b+1],t[b+1])}return a}var fi=new Set;function Ga(){for(let e of fi)e.syncRect(!0)}Eo&&(Un(Fp,So,Ga),Un(Hp,So,Ga,!0),Un(qs,So,()=>{tt.pxRatio=pe}));var rm=Au(),im=Eu();function Ka(e,t,o,n){return(n?[e[0],e[1]].concat(e.slice(2)):[e[0]].concat(e.slice(1))).map((r,i)=>mi(r,i,t,o))}function lm(e,t){return e.map((o,n)=>n==0?{}:Fe({},t,o))}function mi(e,t,o,n){return Fe({},t==0?o:n,e)}function Lu(e,t,o){return t==null?Co:[t,o]}var am=Lu;function um(e,t,o){return t==null?Co:Gs(t,o,_i,!0)}function Ou(e,t,o,n){return t==null?Co:Ys(t,o,e.scales[n].log,!1)}var cm=Ou;function Nu(e,t,o,n){return t==null?Co:bi(t,o,e.scales[n].log,!1)}var pm=Nu;function fm(e,t,o,n,s){let r=pt(Ta(e),Ta(t)),i=t-e,a=Bt(s/n*i,o);do{let p=o[a],f=n*p/i;if(f>=s&&r+(p<5?xn.get(p):0)<=17)return[p,f]}while(++a<o.length);return[0,0]}function ja(e){let t,o;return e=e.replace(/(\d+)px/,(n,s)=>(t=Ie((o=+s)*pe))+"px"),[e,t,o]}function mm(e){e.show&&[e.font,e.labelFont].forEach(t=>{let o=xe(t[2]*pe,1);t[0]=t[0].replace(/[0-9.]+px/,o+"px"),t[1]=o})}function tt(e,t,o){let n={mode:le(e.mode,1)},s=n.mode;function r(l,c,m,g){let w=c.valToPct(l);return g+m*(c.dir==-1?1-w:w)}function i(l,c,m,g){let w=c.valToPct(l);return g+m*(c.dir==-1?w:1-w)}function a(l,c,m,g){return c.ori==0?r(l,c,m,g):i(l,c,m,g)}n.valToPosH=r,n.valToPosV=i;let p=!1;n.status=0;let f=n.root=Nt(wp);if(e.id!=null&&(f.id=e.id),St(f,e.class),e.title){let l=Nt(yp,f);l.textContent=e.title}let h=Ut("canvas"),d=n.ctx=h.getContext("2d"),b=Nt(kp,f);Un("click",b,l=>{l.target===v&&(ke!=ao||Re!=uo)&&Qe.click(n,l)},!0);let _=n.under=Nt(Sp,b);b.appendChild(h);let v=n.over=Nt(Tp,b);e=Mo(e);let y=+le(e.pxAlign,1),M=Ba(y);(e.plugins||[]).forEach(l=>{l.opts&&(e=l.opts(n,e)||e)});let T=e.ms||.001,S=n.series=s==1?Ka(e.series||[],Fa,Wa,!1):lm(e.series||[null],Va),R=n.axes=Ka(e.axes||[],Da,za,!0),C=n.scales={},P=n.bands=e.bands||[];P.forEach(l=>{l.fill=se(l.fill||null),l.dir=le(l.dir,-1)});let A=s==2?S[1].facets[0].scale:S[0].scale,j={axes:pc,series:ic},U=(e.drawOrder||["axes","series"]).map(l=>j[l]);function J(l){let c=l.distr==3?m=>ln(m>0?m:l.clamp(n,m,l.min,l.max,l.key)):l.distr==4?m=>ei(m,l.asinh):l.distr==100?m=>l.fwd(m):m=>m;return m=>{let g=c(m),{_min:w,_max:k}=l,E=k-w;return(g-w)/E}}function q(l){let c=C[l];if(c==null){let m=(e.scales||ns)[l]||ns;if(m.from!=null){q(m.from);let g=Fe({},C[m.from],m,{key:l});g.valToPct=J(g),C[l]=g}else{c=C[l]=Fe({},l==A?yu:Yf,m),c.key=l;let g=c.time,w=c.range,k=vn(w);if((l!=A||s==2&&!g)&&(k&&(w[0]==null||w[1]==null)&&(w={min:w[0]==null?ya:{mode:1,hard:w[0],soft:w[0]},max:w[1]==null?ya:{mode:1,hard:w[1],soft:w[1]}},k=!1),!k&&Zs(w))){let E=w;w=(L,N,F)=>N==null?Co:Gs(N,F,E)}c.range=se(w||(g?am:l==A?c.distr==3?cm:c.distr==4?pm:Lu:c.distr==3?Ou:c.distr==4?Nu:um)),c.auto=se(k?!1:c.auto),c.clamp=se(c.clamp||jf),c._min=c._max=null,c.valToPct=J(c)}}}q("x"),q("y"),s==1&&S.forEach(l=>{q(l.scale)}),R.forEach(l=>{q(l.scale)});for(let l in e.scales)q(l);let x=C[A],$=x.distr,O,H;x.ori==0?(St(f,vp),O=r,H=i):(St(f,xp),O=i,H=r);let D={};for(let l in C){let c=C[l];(c.min!=null||c.max!=null)&&(D[l]={min:c.min,max:c.max},c.min=c.max=null)}let X=e.tzDate||(l=>new Date(Ie(l/T))),B=e.fmtDate||xi,Ne=T==1?xf(X):Sf(X),he=Oa(X,La(T==1?vf:kf,B)),te=$a(X,Na(Cf,B)),ge=[],ee=n.legend=Fe({},Ef,e.legend),G=n.cursor=Fe({},$f,{drag:{y:s==2}},e.cursor),He=ee.show,st=G.show,Me=ee.markers;ee.idxs=ge,Me.width=se(Me.width),Me.dash=se(Me.dash),Me.stroke=se(Me.stroke),Me.fill=se(Me.fill);let fe,Dt,bt,Ee=[],Gt=[],tn,Mt=!1,un={};if(ee.live){let l=S[1]?S[1].values:null;Mt=l!=null,tn=Mt?l(n,1,0):{_:0};for(let c in tn)un[c]=hi}if(He)if(fe=Ut("table",Ap,f),bt=Ut("tbody",null,fe),ee.mount(n,fe),Mt){Dt=Ut("thead",null,fe,bt);let l=Ut("tr",null,Dt);Ut("th",null,l);for(var jn in tn)Ut("th",ua,l).textContent=jn}else St(fe,Op),ee.live&&St(fe,Lp);let Yn={show:!0},Oo={show:!1};function ss(l,c){if(c==0&&(Mt||!ee.live||s==2))return Co;let m=[],g=Ut("tr",Np,bt,bt.childNodes[c]);St(g,l.class),l.show||St(g,Wn);let w=Ut("th",null,g);if(Me.show){let L=Nt($p,w);if(c>0){let N=Me.width(n,c);N&&(L.style.border=N+"px "+Me.dash(n,c)+" "+Me.stroke(n,c)),L.style.background=Me.fill(n,c)}}let k=Nt(ua,w);l.label instanceof HTMLElement?k.appendChild(l.label):k.textContent=l.label,c>0&&(Me.show||(k.style.color=l.width>0?Me.stroke(n,c):Me.fill(n,c)),rt("click",w,L=>{if(G._lock)return;Mn(L);let N=S.indexOf(l);if((L.ctrlKey||L.metaKey)!=ee.isolate){let F=S.some((z,V)=>V>0&&V!=N&&z.show);S.forEach((z,V)=>{V>0&&Yt(V,F?V==N?Yn:Oo:Yn,!0,De.setSeries)})}else Yt(N,{show:!l.show},!0,De.setSeries)},!1),Xn&&rt(ma,w,L=>{G._lock||(Mn(L),Yt(S.indexOf(l),po,!0,De.setSeries))},!1));for(var E in tn){let L=Ut("td",Dp,g);L.textContent="--",m.push(L)}return[g,m]}let yn=new Map;function rt(l,c,m,g=!0){let w=yn.get(c)||{},k=G.bind[l](n,c,m,g);k&&(Un(l,c,w[l]=k),yn.set(c,w))}function Jn(l,c,m){let g=yn.get(c)||{};for(let w in g)(l==null||w==l)&&(li(w,c,g[w]),delete g[w]);l==null&&yn.delete(c)}let nn=0,kn=0,Q=0,I=0,ye=0,ze=0,Zn=ye,Sn=ze,Kt=Q,Tn=I,_t=0,Rt=0,ft=0,Ft=0;n.bbox={};let or=!1,rs=!1,Qn=!1,Cn=!1,is=!1,Et=!1;function sr(l,c,m){(m||l!=n.width||c!=n.height)&&Ri(l,c),so(!1),Qn=!0,rs=!0,ro()}function Ri(l,c){n.width=nn=Q=l,n.height=kn=I=c,ye=ze=0,Xu(),ec();let m=n.bbox;_t=m.left=In(ye*pe,.5),Rt=m.top=In(ze*pe,.5),ft=m.width=In(Q*pe,.5),Ft=m.height=In(I*pe,.5)}let Ju=3;function Zu(){let l=!1,c=0;for(;!l;){c++;let m=uc(c),g=cc(c);l=c==Ju||m&&g,l||(Ri(n.width,n.height),rs=!0)}}function Qu({width:l,height:c}){sr(l,c)}n.setSize=Qu;function Xu(){let l=!1,c=!1,m=!1,g=!1;R.forEach((w,k)=>{if(w.show&&w._show){let{side:E,_size:L}=w,N=E%2,F=w.label!=null?w.labelSize:0,z=L+F;z>0&&(N?(Q-=z,E==3?(ye+=z,g=!0):m=!0):(I-=z,E==0?(ze+=z,l=!0):c=!0))}}),Rn[0]=l,Rn[1]=m,Rn[2]=c,Rn[3]=g,Q-=cn[1]+cn[3],ye+=cn[3],I-=cn[2]+cn[0],ze+=cn[0]}function ec(){let l=ye+Q,c=ze+I,m=ye,g=ze;function w(k,E){switch(k){case 1:return l+=E,l-E;case 2:return c+=E,c-E;case 3:return m-=E,m+E;case 0:return g-=E,g+E}}R.forEach((k,E)=>{if(k.show&&k._show){let L=k.side;k._pos=w(L,k._size),k.label!=null&&(k._lpos=w(L,k.labelSize))}})}if(G.dataIdx==null){let l=G.hover,c=l.skip=new Set(l.skip??[]);c.add(void 0);let m=l.prox=se(l.prox),g=l.bias??=0;G.dataIdx=(w,k,E,L)=>{if(k==0)return E;let N=E,F=m(w,k,E,L)??ve,z=F>=0&&F<ve,V=x.ori==0?Q:I,Z=G.left,ae=t[0],ie=t[k];if(c.has(ie[E])){N=null;let ne=null,Y=null,K;if(g==0||g==-1)for(K=E;ne==null&&K-- >0;)c.has(ie[K])||(ne=K);if(g==0||g==1)for(K=E;Y==null&&K++<ie.length;)c.has(ie[K])||(Y=K);if(ne!=null||Y!=null)if(z){let Te=ne==null?-1/0:O(ae[ne],x,V,0),Ae=Y==null?1/0:O(ae[Y],x,V,0),Ke=Z-Te,be=Ae-Z;Ke<=be?Ke<=F&&(N=ne):be<=F&&(N=Y)}else N=Y==null?ne:ne==null?Y:E-ne<=Y-E?ne:Y}else z&&Ve(Z-O(ae[E],x,V,0))>F&&(N=null);return N}}let Mn=l=>{G.event=l};G.idxs=ge,G._lock=!1;let nt=G.points;nt.show=se(nt.show),nt.size=se(nt.size),nt.stroke=se(nt.stroke),nt.width=se(nt.width),nt.fill=se(nt.fill);let jt=n.focus=Fe({},e.focus||{alpha:.3},G.focus),Xn=jt.prox>=0,eo=Xn&&nt.one,Pt=[],to=[],no=[];function Ei(l,c){let m=nt.show(n,c);if(m instanceof HTMLElement)return St(m,Pp),St(m,l.class),en(m,-10,-10,Q,I),v.insertBefore(m,Pt[c]),m}function Pi(l,c){if(s==1||c>0){let m=s==1&&C[l.scale].time,g=l.value;l.value=m?Ra(g)?$a(X,Na(g,B)):g||te:g||qf,l.label=l.label||(m?Ff:Df)}if(eo||c>0){l.width=l.width==null?1:l.width,l.paths=l.paths||rm||jp,l.fillTo=se(l.fillTo||Jf),l.pxAlign=+le(l.pxAlign,y),l.pxRound=Ba(l.pxAlign),l.stroke=se(l.stroke||null),l.fill=se(l.fill||null),l._stroke=l._fill=l._paths=l._focus=null;let m=Gf(pt(1,l.width),1),g=l.points=Fe({},{size:m,width:pt(1,m*.2),stroke:l.stroke,space:m*2,paths:im,_stroke:null,_fill:null},l.points);g.show=se(g.show),g.filter=se(g.filter),g.fill=se(g.fill),g.stroke=se(g.stroke),g.paths=se(g.paths),g.pxAlign=l.pxAlign}if(He){let m=ss(l,c);Ee.splice(c,0,m[0]),Gt.splice(c,0,m[1]),ee.values.push(null)}if(st){ge.splice(c,0,null);let m=null;eo?c==0&&(m=Ei(l,c)):c>0&&(m=Ei(l,c)),Pt.splice(c,0,m),to.splice(c,0,0),no.splice(c,0,0)}Ge("addSeries",c)}function tc(l,c){c=c??S.length,l=s==1?mi(l,c,Fa,Wa):mi(l,c,{},Va),S.splice(c,0,l),Pi(S[c],c)}n.addSeries=tc;function nc(l){if(S.splice(l,1),He){ee.values.splice(l,1),Gt.splice(l,1);let c=Ee.splice(l,1)[0];Jn(null,c.firstChild),c.remove()}st&&(ge.splice(l,1),Pt.splice(l,1)[0].remove(),to.splice(l,1),no.splice(l,1)),Ge("delSeries",l)}n.delSeries=nc;let Rn=[!1,!1,!1,!1];function oc(l,c){if(l._show=l.show,l.show){let m=l.side%2,g=C[l.scale];g==null&&(l.scale=m?S[1].scale:A,g=C[l.scale]);let w=g.time;l.size=se(l.size),l.space=se(l.space),l.rotate=se(l.rotate),vn(l.incrs)&&l.incrs.forEach(E=>{!xn.has(E)&&xn.set(E,ou(E))}),l.incrs=se(l.incrs||(g.distr==2?bf:w?T==1?wf:yf:Vn)),l.splits=se(l.splits||(w&&g.distr==1?Ne:g.distr==3?ui:g.distr==4?If:zf)),l.stroke=se(l.stroke),l.grid.stroke=se(l.grid.stroke),l.ticks.stroke=se(l.ticks.stroke),l.border.stroke=se(l.border.stroke);let k=l.values;l.values=vn(k)&&!vn(k[0])?se(k):w?vn(k)?Oa(X,La(k,B)):Ra(k)?Tf(X,k):k||he:k||Hf,l.filter=se(l.filter||(g.distr>=3&&g.log==10?Uf:g.distr==3&&g.log==2?Bf:tu)),l.font=ja(l.font),l.labelFont=ja(l.labelFont),l._size=l.size(n,null,c,0),l._space=l._rotate=l._incrs=l._found=l._splits=l._values=null,l._size>0&&(Rn[c]=!0,l._el=Nt(Cp,b))}}function No(l,c,m,g){let[w,k,E,L]=m,N=c%2,F=0;return N==0&&(L||k)&&(F=c==0&&!w||c==2&&!E?Ie(Da.size/3):0),N==1&&(w||E)&&(F=c==1&&!k||c==3&&!L?Ie(za.size/2):0),F}let Ai=n.padding=(e.padding||[No,No,No,No]).map(l=>se(le(l,No))),cn=n._padding=Ai.map((l,c)=>l(n,c,Rn,0)),Ze,We=null,Ue=null,ls=s==1?S[0].idxs:null,Ht=null,$o=!1;function Li(l,c){if(t=l??[],n.data=n._data=t,s==2){Ze=0;for(let m=1;m<S.length;m++)Ze+=t[m][0].length}else{t.length==0&&(n.data=n._data=t=[[]]),Ht=t[0],Ze=Ht.length;let m=t;if($==2){m=t.slice();let g=m[0]=Array(Ze);for(let w=0;w<Ze;w++)g[w]=w}n._data=t=m}if(so(!0),Ge("setData"),$==2&&(Qn=!0),c!==!1){let m=x;m.auto(n,$o)?rr():fn(A,m.min,m.max),Cn=Cn||G.left>=0,Et=!0,ro()}}n.setData=Li;function rr(){$o=!0;let l,c;s==1&&(Ze>0?(We=ls[0]=0,Ue=ls[1]=Ze-1,l=t[0][We],c=t[0][Ue],$==2?(l=We,c=Ue):l==c&&($==3?[l,c]=Ys(l,l,x.log,!1):$==4?[l,c]=bi(l,l,x.log,!1):x.time?c=l+Ie(86400/T):[l,c]=Gs(l,c,_i,!0))):(We=ls[0]=l=null,Ue=ls[1]=c=null)),fn(A,l,c)}let as,oo,ir,lr,ar,ur,cr,pr,fr,mt;function Oi(l,c,m,g,w,k){l??=pa,m??=vi,g??="butt",w??=pa,k??="round",l!=as&&(d.strokeStyle=as=l),w!=oo&&(d.fillStyle=oo=w),c!=ir&&(d.lineWidth=ir=c),k!=ar&&(d.lineJoin=ar=k),g!=ur&&(d.lineCap=ur=g),m!=lr&&d.setLineDash(lr=m)}function Ni(l,c,m,g){c!=oo&&(d.fillStyle=oo=c),l!=cr&&(d.font=cr=l),m!=pr&&(d.textAlign=pr=m),g!=fr&&(d.textBaseline=fr=g)}function mr(l,c,m,g,w=0){if(g.length>0&&l.auto(n,$o)&&(c==null||c.min==null)){let k=le(We,0),E=le(Ue,g.length-1),L=m.min==null?Wp(g,k,E,w,l.distr==3):[m.min,m.max];l.min=qt(l.min,m.min=L[0]),l.max=pt(l.max,m.max=L[1])}}let $i={min:null,max:null};function sc(){for(let g in C){let w=C[g];D[g]==null&&(w.min==null||D[A]!=null&&w.auto(n,$o))&&(D[g]=$i)}for(let g in C){let w=C[g];D[g]==null&&w.from!=null&&D[w.from]!=null&&(D[g]=$i)}D[A]!=null&&so(!0);let l={};for(let g in D){let w=D[g];if(w!=null){let k=l[g]=Mo(C[g],Zp);if(w.min!=null)Fe(k,w);else if(g!=A||s==2)if(Ze==0&&k.from==null){let E=k.range(n,null,null,g);k.min=E[0],k.max=E[1]}else k.min=ve,k.max=-ve}}if(Ze>0){S.forEach((g,w)=>{if(s==1){let k=g.scale,E=D[k];if(E==null)return;let L=l[k];if(w==0){let N=L.range(n,L.min,L.max,k);L.min=N[0],L.max=N[1],We=Bt(L.min,t[0]),Ue=Bt(L.max,t[0]),Ue-We>1&&(t[0][We]<L.min&&We++,t[0][Ue]>L.max&&Ue--),g.min=Ht[We],g.max=Ht[Ue]}else g.show&&g.auto&&mr(L,E,g,t[w],g.sorted);g.idxs[0]=We,g.idxs[1]=Ue}else if(w>0&&g.show&&g.auto){let[k,E]=g.facets,L=k.scale,N=E.scale,[F,z]=t[w],V=l[L],Z=l[N];V!=null&&mr(V,D[L],k,F,k.sorted),Z!=null&&mr(Z,D[N],E,z,E.sorted),g.min=E.min,g.max=E.max}});for(let g in l){let w=l[g],k=D[g];if(w.from==null&&(k==null||k.min==null)){let E=w.range(n,w.min==ve?null:w.min,w.max==-ve?null:w.max,g);w.min=E[0],w.max=E[1]}}}for(let g in l){let w=l[g];if(w.from!=null){let k=l[w.from];if(k.min==null)w.min=w.max=null;else{let E=w.range(n,k.min,k.max,g);w.min=E[0],w.max=E[1]}}}let c={},m=!1;for(let g in l){let w=l[g],k=C[g];if(k.min!=w.min||k.max!=w.max){k.min=w.min,k.max=w.max;let E=k.distr;k._min=E==3?ln(k.min):E==4?ei(k.min,k.asinh):E==100?k.fwd(k.min):k.min,k._max=E==3?ln(k.max):E==4?ei(k.max,k.asinh):E==100?k.fwd(k.max):k.max,c[g]=m=!0}}if(m){S.forEach((g,w)=>{s==2?w>0&&c.y&&(g._paths=null):c[g.scale]&&(g._paths=null)});for(let g in c)Qn=!0,Ge("setScale",g);st&&G.left>=0&&(Cn=Et=!0)}for(let g in D)D[g]=null}function rc(l){let c=ai(We-1,0,Ze-1),m=ai(Ue+1,0,Ze-1);for(;l[c]==null&&c>0;)c--;for(;l[m]==null&&m<Ze-1;)m++;return[c,m]}function ic(){if(Ze>0){let l=S.some(c=>c._focus)&&mt!=jt.alpha;l&&(d.globalAlpha=mt=jt.alpha),S.forEach((c,m)=>{if(m>0&&c.show&&(Di(m,!1),Di(m,!0),c._paths==null)){let g=mt;mt!=c.alpha&&(d.globalAlpha=mt=c.alpha);let w=s==2?[0,t[m][0].length-1]:rc(t[m]);c._paths=c.paths(n,m,w[0],w[1]),mt!=g&&(d.globalAlpha=mt=g)}}),S.forEach((c,m)=>{if(m>0&&c.show){let g=mt;mt!=c.alpha&&(d.globalAlpha=mt=c.alpha),c._paths!=null&&Fi(m,!1);{let w=c._paths!=null?c._paths.gaps:null,k=c.points.show(n,m,We,Ue,w),E=c.points.filter(n,m,k,w);(k||E)&&(c.points._paths=c.points.paths(n,m,We,Ue,E),Fi(m,!0))}mt!=g&&(d.globalAlpha=mt=g),Ge("drawSeries",m)}}),l&&(d.globalAlpha=mt=1)}}function Di(l,c){let m=c?S[l].points:S[l];m._stroke=m.stroke(n,l),m._fill=m.fill(n,l)}function Fi(l,c){let m=c?S[l].points:S[l],{stroke:g,fill:w,clip:k,flags:E,_stroke:L=m._stroke,_fill:N=m._fill,_width:F=m.width}=m._paths;F=xe(F*pe,3);let z=null,V=F%2/2;c&&N==null&&(N=F>0?"#fff":L);let Z=m.pxAlign==1&&V>0;if(Z&&d.translate(V,V),!c){let ae=_t-F/2,ie=Rt-F/2,ne=ft+F,Y=Ft+F;z=new Path2D,z.rect(ae,ie,ne,Y)}c?dr(L,F,m.dash,m.cap,N,g,w,E,k):lc(l,L,F,m.dash,m.cap,N,g,w,E,z,k),Z&&d.translate(-V,-V)}function lc(l,c,m,g,w,k,E,L,N,F,z){let V=!1;N!=0&&P.forEach((Z,ae)=>{if(Z.series[0]==l){let ie=S[Z.series[1]],ne=t[Z.series[1]],Y=(ie._paths||ns).band;vn(Y)&&(Y=Z.dir==1?Y[0]:Y[1]);let K,Te=null;ie.show&&Y&&Bp(ne,We,Ue)?(Te=Z.fill(n,ae)||k,K=ie._paths.clip):Y=null,dr(c,m,g,w,Te,E,L,N,F,z,K,Y),V=!0}}),V||dr(c,m,g,w,k,E,L,N,F,z)}let Hi=Ro|pi;function dr(l,c,m,g,w,k,E,L,N,F,z,V){Oi(l,c,m,g,w),(N||F||V)&&(d.save(),N&&d.clip(N),F&&d.clip(F)),V?(L&Hi)==Hi?(d.clip(V),z&&d.clip(z),cs(w,E),us(l,k,c)):L&pi?(cs(w,E),d.clip(V),us(l,k,c)):L&Ro&&(d.save(),d.clip(V),z&&d.clip(z),cs(w,E),d.restore(),us(l,k,c)):(cs(w,E),us(l,k,c)),(N||F||V)&&d.restore()}function us(l,c,m){m>0&&(c instanceof Map?c.forEach((g,w)=>{d.strokeStyle=as=w,d.stroke(g)}):c!=null&&l&&d.stroke(c))}function cs(l,c){c instanceof Map?c.forEach((m,g)=>{d.fillStyle=oo=g,d.fill(m)}):c!=null&&l&&d.fill(c)}function ac(l,c,m,g){let w=R[l],k;if(g<=0)k=[0,0];else{let E=w._space=w.space(n,l,c,m,g),L=w._incrs=w.incrs(n,l,c,m,g,E);k=fm(c,m,L,g,E)}return w._found=k}function hr(l,c,m,g,w,k,E,L,N,F){let z=E%2/2;y==1&&d.translate(z,z),Oi(L,E,N,F,L),d.beginPath();let V,Z,ae,ie,ne=w+(g==0||g==3?-k:k);m==0?(Z=w,ie=ne):(V=w,ae=ne);for(let Y=0;Y<l.length;Y++)c[Y]!=null&&(m==0?V=ae=l[Y]:Z=ie=l[Y],d.moveTo(V,Z),d.lineTo(ae,ie));d.stroke(),y==1&&d.translate(-z,-z)}function uc(l){let c=!0;return R.forEach((m,g)=>{if(!m.show)return;let w=C[m.scale];if(w.min==null){m._show&&(c=!1,m._show=!1,so(!1));return}else m._show||(c=!1,m._show=!0,so(!1));let k=m.side,E=k%2,{min:L,max:N}=w,[F,z]=ac(g,L,N,E==0?Q:I);if(z==0)return;let V=w.distr==2,Z=m._splits=m.splits(n,g,L,N,F,z,V),ae=w.distr==2?Z.map(K=>Ht[K]):Z,ie=w.distr==2?Ht[Z[1]]-Ht[Z[0]]:F,ne=m._values=m.values(n,m.filter(n,ae,g,z,ie),g,z,ie);m._rotate=k==2?m.rotate(n,ne,g,z):0;let Y=m._size;m._size=$t(m.size(n,ne,g,l)),Y!=null&&m._size!=Y&&(c=!1)}),c}function cc(l){let c=!0;return Ai.forEach((m,g)=>{let w=m(n,g,Rn,l);w!=cn[g]&&(c=!1),cn[g]=w}),c}function pc(){for(let l=0;l<R.length;l++){let c=R[l];if(!c.show||!c._show)continue;let m=c.side,g=m%2,w,k,E=c.stroke(n,l),L=m==0||m==3?-1:1,[N,F]=c._found;if(c.label!=null){let lt=c.labelGap*L,xt=Ie((c._lpos+lt)*pe);Ni(c.labelFont[0],E,"center",m==2?"top":ca),d.save(),g==1?(w=k=0,d.translate(xt,Ie(Rt+Ft/2)),d.rotate((m==3?-Bs:Bs)/2)):(w=Ie(_t+ft/2),k=xt);let An=Xa(c.label)?c.label(n,l,N,F):c.label;d.fillText(An,w,k),d.restore()}if(F==0)continue;let z=C[c.scale],V=g==0?ft:Ft,Z=g==0?_t:Rt,ae=c._splits,ie=z.distr==2?ae.map(lt=>Ht[lt]):ae,ne=z.distr==2?Ht[ae[1]]-Ht[ae[0]]:N,Y=c.ticks,K=c.border,Te=Y.show?Y.size:0,Ae=Ie(Te*pe),Ke=Ie((c.alignTo==2?c._size-Te-c.gap:c.gap)*pe),be=c._rotate*-Bs/180,Le=M(c._pos*pe),wt=(Ae+Ke)*L,it=Le+wt;k=g==0?it:0,w=g==1?it:0;let At=c.font[0],zt=c.align==1?yo:c.align==2?Zr:be>0?yo:be<0?Zr:g==0?"center":m==3?Zr:yo,Zt=be||g==1?"middle":m==2?"top":ca;Ni(At,E,zt,Zt);let vt=c.font[1]*c.lineGap,Lt=ae.map(lt=>M(a(lt,z,V,Z))),It=c._values;for(let lt=0;lt<It.length;lt++){let xt=It[lt];if(xt!=null){g==0?w=Lt[lt]:k=Lt[lt],xt=""+xt;let An=xt.indexOf(`
`)==-1?[xt]:xt.split(/\n/gm);for(let at=0;at<An.length;at++){let ol=An[at];be?(d.save(),d.translate(w,k+at*vt),d.rotate(be),d.fillText(ol,0,0),d.restore()):d.fillText(ol,w,k+at*vt)}}}Y.show&&hr(Lt,Y.filter(n,ie,l,F,ne),g,m,Le,Ae,xe(Y.width*pe,3),Y.stroke(n,l),Y.dash,Y.cap);let Qt=c.grid;Qt.show&&hr(Lt,Qt.filter(n,ie,l,F,ne),g,g==0?2:1,g==0?Rt:_t,g==0?Ft:ft,xe(Qt.width*pe,3),Qt.stroke(n,l),Qt.dash,Qt.cap),K.show&&hr([Le],[1],g==0?1:0,g==0?1:2,g==1?Rt:_t,g==1?Ft:ft,xe(K.width*pe,3),K.stroke(n,l),K.dash,K.cap)}Ge("drawAxes")}function so(l){S.forEach((c,m)=>{m>0&&(c._paths=null,l&&(s==1?(c.min=null,c.max=null):c.facets.forEach(g=>{g.min=null,g.max=null})))})}let ps=!1,gr=!1,Do=[];function fc(){gr=!1;for(let l=0;l<Do.length;l++)Ge(...Do[l]);Do.length=0}function ro(){ps||(sf(zi),ps=!0)}function mc(l,c=!1){ps=!0,gr=c,l(n),zi(),c&&Do.length>0&&queueMicrotask(fc)}n.batch=mc;function zi(){if(or&&(sc(),or=!1),Qn&&(Zu(),Qn=!1),rs){if(Ce(_,yo,ye),Ce(_,"top",ze),Ce(_,Qo,Q),Ce(_,Xo,I),Ce(v,yo,ye),Ce(v,"top",ze),Ce(v,Qo,Q),Ce(v,Xo,I),Ce(b,Qo,nn),Ce(b,Xo,kn),h.width=Ie(nn*pe),h.height=Ie(kn*pe),R.forEach(({_el:l,_show:c,_size:m,_pos:g,side:w})=>{if(l!=null)if(c){let k=w===3||w===0?m:0,E=w%2==1;Ce(l,E?"left":"top",g-k),Ce(l,E?"width":"height",m),Ce(l,E?"top":"left",E?ze:ye),Ce(l,E?"height":"width",E?I:Q),ii(l,Wn)}else St(l,Wn)}),as=oo=ir=ar=ur=cr=pr=fr=lr=null,mt=1,zo(!0),ye!=Zn||ze!=Sn||Q!=Kt||I!=Tn){so(!1);let l=Q/Kt,c=I/Tn;if(st&&!Cn&&G.left>=0){G.left*=l,G.top*=c,io&&en(io,Ie(G.left),0,Q,I),lo&&en(lo,0,Ie(G.top),Q,I);for(let m=0;m<Pt.length;m++){let g=Pt[m];g!=null&&(to[m]*=l,no[m]*=c,en(g,$t(to[m]),$t(no[m]),Q,I))}}if(Se.show&&!is&&Se.left>=0&&Se.width>0){Se.left*=l,Se.width*=l,Se.top*=c,Se.height*=c;for(let m in yr)Ce(co,m,Se[m])}Zn=ye,Sn=ze,Kt=Q,Tn=I}Ge("setSize"),rs=!1}nn>0&&kn>0&&(d.clearRect(0,0,h.width,h.height),Ge("drawClear"),U.forEach(l=>l()),Ge("draw")),Se.show&&is&&(fs(Se),is=!1),st&&Cn&&(Pn(null,!0,!1),Cn=!1),ee.show&&ee.live&&Et&&(vr(),Et=!1),p||(p=!0,n.status=1,Ge("ready")),$o=!1,ps=!1}n.redraw=(l,c)=>{Qn=c||!1,l!==!1?fn(A,x.min,x.max):ro()};function br(l,c){let m=C[l];if(m.from==null){if(Ze==0){let g=m.range(n,c.min,c.max,l);c.min=g[0],c.max=g[1]}if(c.min>c.max){let g=c.min;c.min=c.max,c.max=g}if(Ze>1&&c.min!=null&&c.max!=null&&c.max-c.min<1e-16)return;l==A&&m.distr==2&&Ze>0&&(c.min=Bt(c.min,t[0]),c.max=Bt(c.max,t[0]),c.min==c.max&&c.max++),D[l]=c,or=!0,ro()}}n.setScale=br;let _r,wr,io,lo,Ii,Vi,ao,uo,Wi,Ui,ke,Re,pn=!1,Qe=G.drag,Be=Qe.x,qe=Qe.y;st&&(G.x&&(_r=Nt(Rp,v)),G.y&&(wr=Nt(Ep,v)),x.ori==0?(io=_r,lo=wr):(io=wr,lo=_r),ke=G.left,Re=G.top);let Se=n.select=Fe({show:!0,over:!0,left:0,width:0,top:0,height:0},e.select),co=Se.show?Nt(Mp,Se.over?v:_):null;function fs(l,c){if(Se.show){for(let m in l)Se[m]=l[m],m in yr&&Ce(co,m,l[m]);c!==!1&&Ge("setSelect")}}n.setSelect=fs;function dc(l){if(S[l].show)He&&ii(Ee[l],Wn);else if(He&&St(Ee[l],Wn),st){let m=eo?Pt[0]:Pt[l];m!=null&&en(m,-10,-10,Q,I)}}function fn(l,c,m){br(l,{min:c,max:m})}function Yt(l,c,m,g){c.focus!=null&&wc(l),c.show!=null&&S.forEach((w,k)=>{k>0&&(l==k||l==null)&&(w.show=c.show,dc(k),s==2?(fn(w.facets[0].scale,null,null),fn(w.facets[1].scale,null,null)):fn(w.scale,null,null),ro())}),m!==!1&&Ge("setSeries",l,c),g&&Io("setSeries",n,l,c)}n.setSeries=Yt;function hc(l,c){Fe(P[l],c)}function gc(l,c){l.fill=se(l.fill||null),l.dir=le(l.dir,-1),c=c??P.length,P.splice(c,0,l)}function bc(l){l==null?P.length=0:P.splice(l,1)}n.addBand=gc,n.setBand=hc,n.delBand=bc;function _c(l,c){S[l].alpha=c,st&&Pt[l]!=null&&(Pt[l].style.opacity=c),He&&Ee[l]&&(Ee[l].style.opacity=c)}let on,mn,En,po={focus:!0};function wc(l){if(l!=En){let c=l==null,m=jt.alpha!=1;S.forEach((g,w)=>{if(s==1||w>0){let k=c||w==0||w==l;g._focus=c?null:k,m&&_c(w,k?1:jt.alpha)}}),En=l,m&&ro()}}He&&Xn&&rt(da,fe,l=>{G._lock||(Mn(l),En!=null&&Yt(null,po,!0,De.setSeries))});function Jt(l,c,m){let g=C[c];m&&(l=l/pe-(g.ori==1?ze:ye));let w=Q;g.ori==1&&(w=I,l=w-l),g.dir==-1&&(l=w-l);let k=g._min,E=g._max,L=l/w,N=k+(E-k)*L,F=g.distr;return F==3?To(10,N):F==4?Gp(N,g.asinh):F==100?g.bwd(N):N}function vc(l,c){let m=Jt(l,A,c);return Bt(m,t[0],We,Ue)}n.valToIdx=l=>Bt(l,t[0]),n.posToIdx=vc,n.posToVal=Jt,n.valToPos=(l,c,m)=>C[c].ori==0?r(l,C[c],m?ft:Q,m?_t:0):i(l,C[c],m?Ft:I,m?Rt:0),n.setCursor=(l,c,m)=>{ke=l.left,Re=l.top,Pn(null,c,m)};function Bi(l,c){Ce(co,yo,Se.left=l),Ce(co,Qo,Se.width=c)}function qi(l,c){Ce(co,"top",Se.top=l),Ce(co,Xo,Se.height=c)}let Fo=x.ori==0?Bi:qi,Ho=x.ori==1?Bi:qi;function xc(){if(He&&ee.live)for(let l=s==2?1:0;l<S.length;l++){if(l==0&&Mt)continue;let c=ee.values[l],m=0;for(let g in c)Gt[l][m++].firstChild.nodeValue=c[g]}}function vr(l,c){if(l!=null&&(l.idxs?l.idxs.forEach((m,g)=>{ge[g]=m}):Jp(l.idx)||ge.fill(l.idx),ee.idx=ge[0]),He&&ee.live){for(let m=0;m<S.length;m++)(m>0||s==1&&!Mt)&&yc(m,ge[m]);xc()}Et=!1,c!==!1&&Ge("setLegend")}n.setLegend=vr;function yc(l,c){let m=S[l],g=l==0&&$==2?Ht:t[l],w;Mt?w=m.values(n,l,c)??un:(w=m.value(n,c==null?null:g[c],l,c),w=w==null?un:{_:w}),ee.values[l]=w}function Pn(l,c,m){Wi=ke,Ui=Re,[ke,Re]=G.move(n,ke,Re),G.left=ke,G.top=Re,st&&(io&&en(io,Ie(ke),0,Q,I),lo&&en(lo,0,Ie(Re),Q,I));let g,w=We>Ue;on=ve,mn=null;let k=x.ori==0?Q:I,E=x.ori==1?Q:I;if(ke<0||Ze==0||w){g=G.idx=null;for(let L=0;L<S.length;L++){let N=Pt[L];N!=null&&en(N,-10,-10,Q,I)}Xn&&Yt(null,po,!0,l==null&&De.setSeries),ee.live&&(ge.fill(g),Et=!0)}else{let L,N,F;s==1&&(L=x.ori==0?ke:Re,N=Jt(L,A),g=G.idx=Bt(N,t[0],We,Ue),F=O(t[0][g],x,k,0));let z=-10,V=-10,Z=0,ae=0,ie=!0,ne="",Y="";for(let K=s==2?1:0;K<S.length;K++){let Te=S[K],Ae=ge[K],Ke=Ae==null?null:s==1?t[K][Ae]:t[K][1][Ae],be=G.dataIdx(n,K,g,N),Le=be==null?null:s==1?t[K][be]:t[K][1][be];if(Et=Et||Le!=Ke||be!=Ae,ge[K]=be,K>0&&Te.show){let wt=be==null?-10:be==g?F:O(s==1?t[0][be]:t[K][0][be],x,k,0),it=Le==null?-10:H(Le,s==1?C[Te.scale]:C[Te.facets[1].scale],E,0);if(Xn&&Le!=null){let At=x.ori==1?ke:Re,zt=Ve(jt.dist(n,K,be,it,At));if(zt<on){let Zt=jt.bias;if(Zt!=0){let vt=Jt(At,Te.scale),Lt=Le>=0?1:-1,It=vt>=0?1:-1;It==Lt&&(It==1?Zt==1?Le>=vt:Le<=vt:Zt==1?Le<=vt:Le>=vt)&&(on=zt,mn=K)}else on=zt,mn=K}}if(Et||eo){let At,zt;x.ori==0?(At=wt,zt=it):(At=it,zt=wt);let Zt,vt,Lt,It,Qt,lt,xt=!0,An=nt.bbox;if(An!=null){xt=!1;let at=An(n,K);Lt=at.left,It=at.top,Zt=at.width,vt=at.height}else Lt=At,It=zt,Zt=vt=nt.size(n,K);if(lt=nt.fill(n,K),Qt=nt.stroke(n,K),eo)K==mn&&on<=jt.prox&&(z=Lt,V=It,Z=Zt,ae=vt,ie=xt,ne=lt,Y=Qt);else{let at=Pt[K];at!=null&&(to[K]=Lt,no[K]=It,xa(at,Zt,vt,xt),wa(at,lt,Qt),en(at,$t(Lt),$t(It),Q,I))}}}}if(eo){let K=jt.prox,Te=En==null?on<=K:on>K||mn!=En;if(Et||Te){let Ae=Pt[0];Ae!=null&&(to[0]=z,no[0]=V,xa(Ae,Z,ae,ie),wa(Ae,ne,Y),en(Ae,$t(z),$t(V),Q,I))}}}if(Se.show&&pn)if(l!=null){let[L,N]=De.scales,[F,z]=De.match,[V,Z]=l.cursor.sync.scales,ae=l.cursor.drag;if(Be=ae._x,qe=ae._y,Be||qe){let{left:ie,top:ne,width:Y,height:K}=l.select,Te=l.scales[V].ori,Ae=l.posToVal,Ke,be,Le,wt,it,At=L!=null&&F(L,V),zt=N!=null&&z(N,Z);At&&Be?(Te==0?(Ke=ie,be=Y):(Ke=ne,be=K),Le=C[L],wt=O(Ae(Ke,V),Le,k,0),it=O(Ae(Ke+be,V),Le,k,0),Fo(qt(wt,it),Ve(it-wt))):Fo(0,k),zt&&qe?(Te==1?(Ke=ie,be=Y):(Ke=ne,be=K),Le=C[N],wt=H(Ae(Ke,Z),Le,E,0),it=H(Ae(Ke+be,Z),Le,E,0),Ho(qt(wt,it),Ve(it-wt))):Ho(0,E)}else kr()}else{let L=Ve(Wi-Ii),N=Ve(Ui-Vi);if(x.ori==1){let Z=L;L=N,N=Z}Be=Qe.x&&L>=Qe.dist,qe=Qe.y&&N>=Qe.dist;let F=Qe.uni;F!=null?Be&&qe&&(Be=L>=F,qe=N>=F,!Be&&!qe&&(N>L?qe=!0:Be=!0)):Qe.x&&Qe.y&&(Be||qe)&&(Be=qe=!0);let z,V;Be&&(x.ori==0?(z=ao,V=ke):(z=uo,V=Re),Fo(qt(z,V),Ve(V-z)),qe||Ho(0,E)),qe&&(x.ori==1?(z=ao,V=ke):(z=uo,V=Re),Ho(qt(z,V),Ve(V-z)),Be||Fo(0,k)),!Be&&!qe&&(Fo(0,0),Ho(0,0))}if(Qe._x=Be,Qe._y=qe,l==null){if(m){if(nl!=null){let[L,N]=De.scales;De.values[0]=L!=null?Jt(x.ori==0?ke:Re,L):null,De.values[1]=N!=null?Jt(x.ori==1?ke:Re,N):null}Io(Qr,n,ke,Re,Q,I,g)}if(Xn){let L=m&&De.setSeries,N=jt.prox;En==null?on<=N&&Yt(mn,po,!0,L):on>N?Yt(null,po,!0,L):mn!=En&&Yt(mn,po,!0,L)}}Et&&(ee.idx=g,vr()),c!==!1&&Ge("setCursor")}let dn=null;Object.defineProperty(n,"rect",{get(){return dn==null&&zo(!1),dn}});function zo(l=!1){l?dn=null:(dn=v.getBoundingClientRect(),Ge("syncRect",dn))}function Gi(l,c,m,g,w,k,E){G._lock||pn&&l!=null&&l.movementX==0&&l.movementY==0||(xr(l,c,m,g,w,k,E,!1,l!=null),l!=null?Pn(null,!0,!0):Pn(c,!0,!1))}function xr(l,c,m,g,w,k,E,L,N){if(dn==null&&zo(!1),Mn(l),l!=null)m=l.clientX-dn.left,g=l.clientY-dn.top;else{if(m<0||g<0){ke=-10,Re=-10;return}let[F,z]=De.scales,V=c.cursor.sync,[Z,ae]=V.values,[ie,ne]=V.scales,[Y,K]=De.match,Te=c.axes[0].side%2==1,Ae=x.ori==0?Q:I,Ke=x.ori==1?Q:I,be=Te?k:w,Le=Te?w:k,wt=Te?g:m,it=Te?m:g;if(ie!=null?m=Y(F,ie)?a(Z,C[F],Ae,0):-10:m=Ae*(wt/be),ne!=null?g=K(z,ne)?a(ae,C[z],Ke,0):-10:g=Ke*(it/Le),x.ori==1){let At=m;m=g,g=At}}N&&(c==null||c.cursor.event.type==Qr)&&((m<=1||m>=Q-1)&&(m=In(m,Q)),(g<=1||g>=I-1)&&(g=In(g,I))),L?(Ii=m,Vi=g,[ao,uo]=G.move(n,m,g)):(ke=m,Re=g)}let yr={width:0,height:0,left:0,top:0};function kr(){fs(yr,!1)}let Ki,ji,Yi,Ji;function Zi(l,c,m,g,w,k,E){pn=!0,Be=qe=Qe._x=Qe._y=!1,xr(l,c,m,g,w,k,E,!0,!1),l!=null&&(rt(Xr,si,Qi,!1),Io(fa,n,ao,uo,Q,I,null));let{left:L,top:N,width:F,height:z}=Se;Ki=L,ji=N,Yi=F,Ji=z}function Qi(l,c,m,g,w,k,E){pn=Qe._x=Qe._y=!1,xr(l,c,m,g,w,k,E,!1,!0);let{left:L,top:N,width:F,height:z}=Se,V=F>0||z>0,Z=Ki!=L||ji!=N||Yi!=F||Ji!=z;if(V&&Z&&fs(Se),Qe.setScale&&V&&Z){let ae=L,ie=F,ne=N,Y=z;if(x.ori==1&&(ae=N,ie=z,ne=L,Y=F),Be&&fn(A,Jt(ae,A),Jt(ae+ie,A)),qe)for(let K in C){let Te=C[K];K!=A&&Te.from==null&&Te.min!=ve&&fn(K,Jt(ne+Y,K),Jt(ne,K))}kr()}else G.lock&&(G._lock=!G._lock,Pn(c,!0,l!=null));l!=null&&(Jn(Xr,si),Io(Xr,n,ke,Re,Q,I,null))}function kc(l,c,m,g,w,k,E){if(G._lock)return;Mn(l);let L=pn;if(pn){let N=!0,F=!0,z=10,V,Z;x.ori==0?(V=Be,Z=qe):(V=qe,Z=Be),V&&Z&&(N=ke<=z||ke>=Q-z,F=Re<=z||Re>=I-z),V&&N&&(ke=ke<ao?0:Q),Z&&F&&(Re=Re<uo?0:I),Pn(null,!0,!0),pn=!1}ke=-10,Re=-10,ge.fill(null),Pn(null,!0,!0),L&&(pn=L)}function Xi(l,c,m,g,w,k,E){G._lock||(Mn(l),rr(),kr(),l!=null&&Io(ha,n,ke,Re,Q,I,null))}function el(){R.forEach(mm),sr(n.width,n.height,!0)}Un(qs,So,el);let fo={};fo.mousedown=Zi,fo.mousemove=Gi,fo.mouseup=Qi,fo.dblclick=Xi,fo.setSeries=(l,c,m,g)=>{let w=De.match[2];m=w(n,c,m),m!=-1&&Yt(m,g,!0,!1)},st&&(rt(fa,v,Zi),rt(Qr,v,Gi),rt(ma,v,l=>{Mn(l),zo(!1)}),rt(da,v,kc),rt(ha,v,Xi),fi.add(n),n.syncRect=zo);let ms=n.hooks=e.hooks||{};function Ge(l,c,m){gr?Do.push([l,c,m]):l in ms&&ms[l].forEach(g=>{g.call(null,n,c,m)})}(e.plugins||[]).forEach(l=>{for(let c in l.hooks)ms[c]=(ms[c]||[]).concat(l.hooks[c])});let tl=(l,c,m)=>m,De=Fe({key:null,setSeries:!1,filters:{pub:Ca,sub:Ca},scales:[A,S[1]?S[1].scale:null],match:[Ma,Ma,tl],values:[null,null]},G.sync);De.match.length==2&&De.match.push(tl),G.sync=De;let nl=De.key,Sr=ku(nl);function Io(l,c,m,g,w,k,E){De.filters.pub(l,c,m,g,w,k,E)&&Sr.pub(l,c,m,g,w,k,E)}Sr.sub(n);function Sc(l,c,m,g,w,k,E){De.filters.sub(l,c,m,g,w,k,E)&&fo[l](null,c,m,g,w,k,E)}n.pub=Sc;function Tc(){Sr.unsub(n),fi.delete(n),yn.clear(),li(qs,So,el),f.remove(),fe?.remove(),Ge("destroy")}n.destroy=Tc;function Tr(){Ge("init",e,t),Li(t||e.data,!1),D[A]?br(A,D[A]):rr(),is=Se.show&&(Se.width>0||Se.height>0),Cn=Et=!0,sr(e.width,e.height)}return S.forEach(Pi),R.forEach(oc),o?o instanceof HTMLElement?(o.appendChild(f),Tr()):o(n,Tr):Tr(),n}tt.assign=Fe;tt.fmtNum=wi;tt.rangeNum=Gs;tt.rangeLog=Ys;tt.rangeAsinh=bi;tt.orient=qn;tt.pxRatio=pe;tt.join=of;tt.fmtDate=xi,tt.tzDate=hf;tt.sync=ku;{tt.addGap=Zf,tt.clipGaps=Qs;let e=tt.paths={points:Eu};e.linear=Au,e.stepped=em,e.bars=tm,e.spline=om}var $u=270,Du="Roboto, system-ui, sans-serif",Fu=Array.from({length:22},(e,t)=>[1,2,5].map(o=>+`${o}e${t-6}`)).flat(),dm=[...Fu.filter(e=>e<=20),30,...[1,2,5,10,30,60,120,360,720,1440,7200,43200].map(e=>e*60)];function Hu({total:e,longest:t}){let o=[...e].sort((r,i)=>r-i),n=o[Math.floor((o.length-1)*.95)]??0,s=Math.max(0,...t);return n>0&&s>n*2?n*1.6:s}function hm(e){return e<120||e%60?e<120?$n(e):`${W(e,e%1?2:0)} s`:e%3600?`${W(e/60)} min`:`${W(e/3600)} h`}var nr=class{constructor(t,o,n){this.actions=o;this.edges=[];let s={stroke:()=>ct(this.picture?.dark??!1).text,grid:{stroke:()=>ct(this.picture?.dark??!1).grid,width:1},ticks:{show:!1},font:`12px ${Du}`},r={width:t.clientWidth,height:$u,padding:[24,24,0,0],legend:{show:!1},scales:{x:{time:!1},y:{range:()=>[0,(this.picture?.top||.001)*1050]}},series:[{},{paths:()=>null,points:{show:!1}}],axes:[{...s,grid:{show:!1},size:30,space:80,incrs:()=>this.picture?.byTime?dm:Fu.filter(a=>a>=1),values:(a,p)=>p.map(f=>this.picture?.byTime?hm(f):W(f))},{...s,size:64,values:(a,p)=>p.map(f=>$n(f/1e3))}],cursor:{y:!1,points:{show:!1},drag:{setScale:!1,dist:4,x:n},bind:{dblclick:()=>null}},hooks:{draw:[()=>this.draw()],setCursor:[()=>o().hover(this.hovered())],setSelect:[()=>this.selected()]}};this.plot=new tt(r,[[],[]],t);let i=0;this.plot.over.addEventListener("mousedown",a=>{i=a.clientX}),this.plot.over.addEventListener("mouseup",a=>{let p=this.hovered();p&&!a.button&&Math.abs(a.clientX-i)<4&&setTimeout(()=>o().open(p.index))}),t.addEventListener("keydown",a=>this.pressed(a)),t.addEventListener("blur",()=>this.plot.setCursor({left:-10,top:-10})),this.resizing=new ResizeObserver(()=>this.plot.setSize({width:t.clientWidth,height:$u})),this.resizing.observe(t)}show(t){this.picture=t;let{first:o,last:n,since:s,until:r}=t.series;this.edges=o.map((i,a)=>t.byTime?[s[a]??0,r[a]??0]:[i-.5,(n[a]??i)+.5]),this.plot.setData([[this.edges[0]?.[0]??0,this.edges.at(-1)?.[1]??1],[0,t.top]])}destroy(){this.resizing.disconnect(),this.plot.destroy()}nearest(t){let o=this.edges.map(([n,s])=>Math.max(n-t,t-s));return o.indexOf(Math.min(...o))}stepAt(t){let o=this.plot.posToVal(t,"x"),n=this.picture?.series;if(!n||!this.picture?.byTime)return Math.max(0,Math.round(o));let s=this.nearest(o),[[r,i]=[0,1],a=0,p=0]=[this.edges[s],n.first[s],n.last[s]];return Math.min(a+Math.floor(Math.max(0,(o-r)/(i-r||1))*(p-a+1)),p)}edgeOf(t,o){let n=this.picture?.series;if(!n||!this.picture?.byTime)return t+(o?.5:-.5);let s=Math.max(n.last.findIndex(f=>f>=t),0),[[r,i]=[0,1],a=0,p=0]=[this.edges[s],n.first[s],n.last[s]];return r+Math.max(t-a+Number(o),0)/(p-a+1)*(i-r)}selected(){let{left:t,width:o}=this.plot.select;o<=0||(this.actions().zoom({first:this.stepAt(t),last:this.stepAt(t+o)}),this.plot.setSelect({left:0,top:0,width:0,height:0},!1))}hovered(){let{cursor:t,over:o}=this.plot;return!this.edges.length||t.left===void 0||t.left<0?void 0:{index:this.nearest(this.plot.posToVal(t.left,"x")),x:o.offsetLeft+t.left,onLeft:t.left>o.clientWidth/2}}pressed(t){let o=this.picture?.series;if(!o||t.ctrlKey||t.metaKey||t.altKey)return;let n=this.hovered()?.index,s=this.edges.length-1,r=t.shiftKey?20:1,i={ArrowLeft:(n??s+r)-r,ArrowRight:(n??-r)+r,Home:0,End:s}[t.key],[a=0,p=0,f=(a+p)/2]=[o.first[0],o.last[s],o.first[n??-1]],h=d=>({first:Math.max(0,Math.floor(f-d)),last:Math.ceil(f+d)});if(i!==void 0){let[d,b]=this.edges[Math.min(Math.max(i,0),s)]??[0,0];this.plot.setCursor({left:this.plot.valToPos((d+b)/2,"x"),top:10})}else if(t.key==="Enter"&&n!==void 0)this.actions().open(n);else if(t.key==="+"||t.key==="=")this.actions().zoom(h((p-a)/8));else if(t.key==="-")this.actions().zoom(h((p-a+1)*2));else if(t.key==="0")this.actions().zoom();else return;t.preventDefault()}draw(){if(!this.picture)return;let{series:t,palette:o,dark:n}=this.picture,{ctx:s,bbox:r}=this.plot,i=p=>Math.round(this.plot.valToPos(p*1e3,"y",!0)),a=devicePixelRatio;s.save(),this.edges.forEach(([p,f],h)=>{let d=this.x(p),b=this.x(f)-d,_=Math.max(b>8*a?b-a:b,2*a),v=0;for(let{name:M,means:T}of t.phases){let S=Math.max(i(v),r.top);v+=T[h]??0;let R=Math.max(i(v),r.top);s.fillStyle=o.colour(M),s.fillRect(d,R,_,S-R)}let y=t.longest[h]??0;if(s.fillStyle=ct(n).strong,i(y)<r.top){let M=d+_/2;s.beginPath(),s.moveTo(M,r.top-9*a),s.lineTo(M-4*a,r.top-2*a),s.lineTo(M+4*a,r.top-2*a),s.fill()}else y>(t.total[h]??0)&&s.fillRect(d,i(y),_,a)});for(let p of this.picture.annotations)this.drawAnnotation(p,n);s.restore()}x(t){return Math.round(this.plot.valToPos(t,"x",!0))}drawAnnotation({kind:t,first:o,last:n},s){let{ctx:r,bbox:i}=this.plot,a=devicePixelRatio,[p,f]=[this.x(this.edgeOf(o,!1)),this.x(this.edgeOf(n,!0))],h=t==="epoch"||t==="resume";if(r.save(),r.strokeStyle=r.fillStyle=ct(s).text,r.lineWidth=a,r.beginPath(),h)r.setLineDash(t==="epoch"?[2*a,3*a]:[]),r.moveTo(p+.5,i.top),r.lineTo(p+.5,i.top+i.height);else if(t==="warmup"||t==="missing"){r.rect(p,i.top,Math.max(f-p,a),i.height),r.clip(),r.beginPath(),r.globalAlpha=.45;for(let d=p-i.height;d<f;d+=7*a)r.moveTo(d,i.top+i.height),r.lineTo(d+i.height,i.top)}r.stroke(),r.restore(),t!=="epoch"&&(r.font=`${10*a}px ${Du}`,r.textAlign="center",r.textBaseline="middle",r.fillStyle=ct(s).text,r.fillText(Jo[t].sign,h?p:t==="validation"?f:(p+f)/2,i.top-17*a))}};var gm="The time of each phase, stacked. Arrow keys move, Enter opens a step, plus and minus zoom, 0 shows all.";function zu({chart:e}){let{viewState:t,go:o,about:n,dark:s}=re(),r=Ye(Je),i=ho(null),a=ho(null),[p,f]=_e(),[h,d]=_e(!1),{series:b,marks:_}=e,{axis:v="steps",first:y,last:M}=t,T=Math.max(0,...b.longest),S=Hu(b),R=ho(null);R.current={zoom:A=>Pe||o(A??bn),open:A=>o({view:"step",step:b.longest_step[A]}),hover:f},gn(()=>{if(!i.current)return;let A=new nr(i.current,()=>R.current,!Pe);return a.current=A,()=>A.destroy()},[]),gn(()=>{a.current?.show({series:b,annotations:_,palette:r,dark:s,byTime:v!=="steps",top:h?T:S})},[b,_,r,s,v,h,T,S]);let C=b.first.some((A,j)=>A!==b.last[j]),P=Object.entries(Jo).filter(([A])=>_.some(j=>j.kind===A));return u(ce,{title:"Phases over steps",about:Pe?"":"drag to zoom, click to open a step",actions:u(me,{children:[T>S&&u("label",{children:[u("input",{type:"checkbox",checked:h,onChange:()=>d(!h)}),"Fit the spikes (\u25B2)"]}),y!==void 0&&u("button",{type:"button",class:"link",onClick:()=>o(bn),children:"Show all steps"}),u(Xt,{label:"Axis",options:["steps","wall time"],value:v,onChange:A=>o({axis:A})}),!Pe&&u("a",{class:"link",href:Go("csv",{...n,first:y,last:M}),"aria-label":"Download these steps as CSV",download:!0,children:"CSV"})]}),wide:!0,children:[u("div",{class:"chart",children:[u("div",{ref:i,role:"application",tabIndex:0,"aria-label":gm}),p&&u(bm,{chart:e,hover:p})]}),(C||P.length>0)&&u("p",{class:"quiet legend",children:[P.map(([A,{sign:j,title:U,hint:J}])=>u(Xe,{hint:J,children:`${j} ${U}`},A)),C&&u("span",{children:"A bar is the mean of its steps, and \u2012 is the longest of them."})]})]})}function bm({chart:{series:e,marks:t,clock:o},hover:{index:n,x:s,onLeft:r}}){let[i,a,p,f]=[e.first,e.last,e.total,e.longest].map(_=>_[n]);if(i===void 0||a===void 0||p===void 0||f===void 0)return null;let h=_=>_==null?Vt:`${Ot(_)} ms`,d=t.filter(_=>_.first<=a&&_.last>=i),b=new Set(d.map(({kind:_,epoch:v,...y})=>_==="missing"?`${dt(y.last-y.first+1,"step")} missing`:_==="epoch"?`epoch ${v} begins`:Jo[_].title));return u("div",{class:r?"tooltip on-left":"tooltip",style:{left:`${s}px`},role:"tooltip","aria-live":"polite",children:[u("b",{children:i===a?`Step ${W(i)}`:`Mean of steps ${W(i)} to ${W(a)}`}),e.phases.map(({name:_,means:v})=>u("div",{children:[u(gt,{name:_,plain:!0})," ",h(v[n])]},_)),u("div",{children:[u("b",{children:"total"})," ",h(p)]}),f>p&&u("div",{children:[u("span",{children:["longest: step ",W(e.longest_step[n]??i)]})," ",h(f)]}),u("small",{children:[...[...b].slice(0,3),`${o} clock`].join(", ")})]})}function Iu({name:e}){let{viewState:t,go:o,about:n}=re(),s=ot("chart",{...n,first:t.first,last:t.last}),r=ot("tables",s.asked),{data:i,error:a}=ot("run",n),p=a??s.error??r.error,{summary:f,distribution:h,slowest:d}=r.data??{},b=!!s.data?.series.first.length||t.first!==void 0;return u(me,{children:[u("p",{class:"title",children:[u(vo,{name:e}),t.rank!==void 0&&u("button",{type:"button",class:"badge","aria-label":"Show all ranks",onClick:()=>o({rank:void 0}),children:["rank ",t.rank," only \u2715"]})]}),p&&u(et,{children:["Cannot load this run: ",p]}),i?.notes.map(_=>u(et,{children:_.message},_.message)),u("div",{class:"cards",children:[i?.summary&&u($s,{diagnosis:i.diagnosis}),s.data&&b&&u(zu,{chart:s.data}),s.data&&!b&&u("p",{class:"quiet wide",children:["This run has no ",t.mode," steps."]}),f&&u(Ql,{summary:f,asked:r.asked??{}}),f&&u(Xl,{summary:f}),f&&u(ea,{summary:f}),f&&h&&u(ta,{distribution:h,summary:f}),f&&d&&u(Is,{steps:d,summary:f}),f?.loader&&u(na,{loader:f.loader}),i&&r.data&&u(me,{children:[u(ia,{run:i}),u(la,{run:i}),i.memory&&u(oa,{memory:i.memory,several:i.rank_count>1}),u(ra,{run:i}),u(aa,{run:i})]})]})]})}var _m="Device: a phase ends when the work that it queued is done. Host: when Python moves on.",wm="How many steps at the start of each run to keep out of its figures. Empty: found from the steps.";function Vu({modes:e,all:t,listed:o}){let{viewState:n,go:s}=re();return u("aside",{"aria-label":"Runs and options",children:[u(Xt,{label:"Mode",options:bo,enabled:e,value:n.mode,onChange:r=>s({..._o,mode:r})}),!Pe&&t.some(r=>r.has_device_clock)&&u(Xt,{label:"Clock",hint:_m,options:["device","host"],value:n.clock??"device",onChange:r=>s({clock:r})}),!Pe&&u("label",{class:"field","data-hint":wm,children:[u("b",{children:"Warm-up steps"}),u("input",{inputMode:"numeric",placeholder:"auto",value:n.warmup??"",onInput:({currentTarget:{value:r}})=>s({warmup:/^\d{1,15}$/.test(r)?Number(r):void 0})})]}),u(Kl,{runs:o})]})}var[Gn,Kn,Lo,vm]=[19,130,22,7],xm="The step's ops over time. Plus and minus zoom, the arrow keys move, and 0 shows all.";function ym({spans:e,names:t,lanes:o,phases:n}){let s=[],r=[],i=0;o.forEach((p,f)=>{let h=[];for(let[d,b,_,,v]of e.filter(y=>y[3]===f).sort((y,M)=>y[0]-M[0]||M[1]-y[1])){let y=h.findIndex(T=>T<=d+1e-9),M=y<0?h.length:y;M>=vm||(h[M]=d+b,s.push({since:d,until:d+b,row:i+M,name:t[_]??"",phase:n[v]??"other"}))}h.length&&r.push([p.replace(/^python\S* /,""),i]),i+=h.length&&h.length+.5});let a=[Math.min(0,...s.map(p=>p.since)),Math.max(1e-6,...s.map(p=>p.until))];return{boxes:s,labels:r,rows:i,whole:a}}function Uu({timeline:e,several:t}){let{dark:o}=re(),n=Ye(Je),{boxes:s,labels:r,rows:i,whole:a}=go(()=>ym(e),[e]),[p,f]=_e(),[h,d]=_e(),[b,_]=_e(),[v,y]=p??a,M=Lo+i*Gn,{width:T,attributes:S}=xo(M,(x,$)=>{let O=H=>Kn+(H-v)/(y-v)*($-Kn);x.textAlign="left";for(let H of Ds(v,y,($-Kn)/110))x.fillStyle=ct(o).grid,x.fillRect(Math.round(O(H)),2,1,M),x.fillStyle=ct(o).text,x.fillText(y-v<Math.abs(H)/100?`${Number((H*1e3).toFixed(6))} ms`:$n(H),O(H)+4,9);for(let[H,D]of r)x.fillText(Wu(x,H,Kn-10),0,Lo+(D+.5)*Gn);for(let{since:H,until:D,row:X,name:B,phase:Ne}of s){if(D<v||H>y)continue;let he=O(Math.max(H,v)),te=O(Math.min(D,y))-he;x.fillStyle=n.colour(Ne),x.fillRect(he,Lo+X*Gn,Math.max(te-(te>3?1:0),.7),Gn-1),x.fillStyle=n.ink(Ne),te>34&&x.fillText(Wu(x,B,te-8),he+4,Lo+(X+.5)*Gn)}x.fillStyle="#f57c0040",b!==void 0&&h&&x.fillRect(b,0,h.x-b,M)}),R=x=>v+Math.max(x-Kn,0)/(T-Kn)*(y-v),C=(x,$)=>{let O=Math.min(Math.max($-x,1e-7),a[1]-a[0]),H=Math.min(Math.max(x,a[0]),a[1]-O);f(O<a[1]-a[0]?[H,H+O]:void 0)},P=(y-v)/4,A={"+":()=>C(v+P,y-P),"-":()=>C(v-2*P,y+2*P),0:()=>f(void 0),ArrowLeft:()=>C(v-P,y-P),ArrowRight:()=>C(v+P,y+P)},j=(y-v)/(T||1),U=h&&h.x>=Kn?s.find(x=>h.y>=Lo+x.row*Gn&&h.y<Lo+(x.row+1)*Gn&&R(h.x)>=x.since-j&&R(h.x)<=x.until+j):void 0,J=()=>[["offset (s)","seconds","name","lane","phase"],...e.spans.map(([x,$,O,H,D])=>[x,$,e.names[O],e.lanes[H],e.phases[D]])],q=(x,$)=>u("button",{type:"button",class:"link",disabled:!p&&$!=="+",onClick:A[$],children:x});return u(ce,{title:"Timeline",about:`${t?`rank ${e.rank}; `:""}the longest ops and kernels, so a gap may be Python or short ops; drag to zoom`,actions:u(me,{children:[q("Zoom in","+"),q("Zoom out","-"),q("Whole step","0")]}),csv:J,wide:!0,children:u("div",{class:"chart",children:[u("canvas",{...S,tabIndex:0,"aria-label":`${xm} It shows ${oe(y-v)}.`,onKeyDown:x=>!x.ctrlKey&&!x.metaKey&&A[x.key]?.(),onPointerMove:x=>d({x:x.offsetX,y:x.offsetY}),onPointerLeave:()=>d(void 0),onPointerDown:x=>{x.currentTarget.setPointerCapture(x.pointerId),_(x.offsetX)},onPointerUp:({offsetX:x})=>{b!==void 0&&Math.abs(x-b)>4&&C(R(Math.min(b,x)),R(Math.max(b,x))),_(void 0)}}),h&&U&&b===void 0&&u("div",{class:h.x>T/2?"tooltip wraps on-left":"tooltip wraps",style:{left:`${h.x}px`,top:`${h.y+12}px`},role:"tooltip",children:[u("b",{children:U.name}),u("small",{children:[oe(U.until-U.since)," in ",U.phase,", from ",oe(Math.max(U.since,0))," on. Taken from a trace."]})]})]})})}function Wu(e,t,o){let n=e.measureText(t).width;return n<=o?t:`${t.slice(0,Math.max(Math.floor(t.length*o/n)-2,1))}\u2026`}function Bu(){let{viewState:e,about:t}=re(),o=ot("tables",t).data,n=e.step??(o?.slowest.find(i=>!i.marks.length)??o?.slowest[0])?.step,{data:s,error:r}=ot("step",n===void 0?void 0:{...t,step:n});return u("div",{class:"cards",children:[r&&u(et,{children:["Cannot show that step: ",r]}),o&&!o.summary&&u("p",{class:"quiet wide",children:["This run has no ",e.mode," steps."]}),s&&u(km,{detail:s}),s?.stacks.map(i=>u(Tm,{stack:i,several:s.ranks>1},i.rank)),s?.timeline&&u(Uu,{timeline:s.timeline,several:s.ranks>1},s.step),s&&u(Sm,{detail:s}),o?.summary&&u(Is,{steps:o.slowest,summary:o.summary}),s?.timeline&&u(Ns,{step:s.step})]})}function km({detail:e}){let{go:t,viewState:o}=re(),[n,...s]=e.phases,r=sn([e.source],e.clock),i=[["Time",n?.seconds!=null&&oe(n.seconds),`From this step's boundary to the next. ${r}`],["Of a typical step",n?.typical?`${W((n.seconds??0)/n.typical,(n.seconds??0)>n.typical*10?0:2)}\xD7`:null,"Its time over the median step's."],["Garbage collection",e.collecting>0&&oe(e.collecting),"Pauses of 5 ms or more, in any phase. Measured on the host clock."],["Epoch",e.epoch!==null&&W(e.epoch),"The epoch that it is part of."],["Samples",e.samples!==null&&W(e.samples),"In its batch, over all ranks shown."],...e.counts.flatMap(({name:d,sum:b,per_second:_})=>[[d,W(b),"Counted in this step, over all ranks shown."],[`${d}/s`,_!==null&&ht(_),"This step's count divided by this step's time."]]),...e.measures.map(({label:d,unit:b,stats:_})=>[d,wo(_.mean,b),"Measured in this step."]),["Began",e.source!=="traced"&&new Date(e.start*1e3).toLocaleString("sv"),"By the training machine's clock, in your time zone."]],a=s.filter(d=>(d.typical??0)<=(n?.typical??0)),p=(d,b)=>d.map(_=>[_.name,_[b]]),f=(d,b)=>u("button",{type:"button",class:"link",disabled:b===null,onClick:()=>t({step:b??void 0}),children:d}),h={view:"runs",first:Math.max(0,e.step-50),last:e.step+50};return u(ce,{title:`Step ${W(e.step)}`,about:u(me,{children:[o.rank!==void 0?u("span",{children:["rank ",o.rank]}):e.ranks>1&&u("span",{children:["the mean of ",W(e.ranks)," ranks"]}),u(wn,{names:s.map(d=>d.name)}),u(Jr,{marks:e.marks})]}),actions:!Pe&&u(me,{children:[f("\u2190 Previous",e.previous),f("Next \u2192",e.next),u("button",{type:"button",class:"link",onClick:()=>t(h),children:"Show in the chart"})]}),wide:!0,children:[u(zs,{figures:i}),u(Ps,{bars:[["this step",p(s,"seconds")],["typical phases",p(a,"typical")]],basis:r})]})}function Sm({detail:e}){let[t,...o]=e.phases,n=a=>a.seconds===null||a.typical===null?null:a.seconds-a.typical,s=Math.max(0,...o.map(a=>Math.abs(n(a)??0))),r=$e("This step (ms)","The phase's time in this step.",a=>a.seconds),i=[we("Phase",a=>a.name,a=>u(gt,{name:a.name})),{...r,show:a=>a.seconds===null?Vt:r.show(a)},$e("Typical (ms)","Its median over the steady steps in which it ran.",a=>a.typical),{...$e("Over (ms)","This step less the typical one.",n),show:a=>n(a)===null?"\u2013":Cs(n(a)??0)},{title:"Less or more",look:"picture",show:a=>a!==t&&u(As,{name:a.name,change:n(a)??0,scale:s})}];return u(Oe,{title:"Against a typical step",columns:i,rows:o,footer:t,basis:sn([e.source],e.clock),look:"roomy"})}function Tm({stack:e,several:t}){let o=(r,i)=>u("code",{class:r.package?"quiet":"user-code",children:i}),n=[we("Function, outermost first",r=>r.function,r=>o(r,r.function)),we("File and line",r=>`${r.file}:${r.line}`,r=>o(r,`${r.file}:${r.line}`))],s=u("span",{children:[u(Fn,{text:e.where}),", in ",e.hits," of ",e.samples," samples taken once the step was overdue"]});return u(Oe,{title:t?`Where rank ${e.rank} stalled`:"Where it stalled",about:s,columns:n,rows:e.frames,wide:!0})}var Cm={runs:"Runs",step:"One step",compare:"Compare",ranks:"Ranks",ops:"Ops"};function qu({runs:e,open:t}){let{viewState:o,go:n}=re(),s=o.view??"runs",r=i=>{let a=i.currentTarget,p=a.value.replace(/[,\s_]/g,"");i.key!=="Enter"||!/^\d{1,15}$/.test(p)||(a.value="",n({view:"step",step:Number(p)}))};return u("div",{class:"view-bar",children:[u("nav",{"aria-label":"Views",children:Hr.map(i=>u("button",{type:"button","aria-current":i===s?"page":void 0,onClick:()=>n({view:i}),children:Cm[i]},i))}),t&&s!=="runs"&&s!=="compare"&&u(rn,{label:"Run",options:e.map(i=>i.name),value:t.name,onChange:i=>n({..._o,run:i})}),t&&!Pe&&s!=="compare"&&u("input",{class:"go-to",inputMode:"numeric",placeholder:"Go to step\u2026","aria-label":"Go to step",onKeyDown:r})]})}function Gu(){let e=Ll(),[t,o]=Nl(),[n,s]=_e("train"),r=t.mode??n,i={mode:r,clock:t.clock,warmup:t.warmup},{data:a,error:p}=ot("runs",i),f=[...new Set(a?.runs.flatMap(C=>C.phases))],h=go(()=>new qo(f),[JSON.stringify(f)]),d=p&&u(et,{children:["Cannot load the runs: ",p]});if(!a)return u("main",{children:d||u("p",{class:"quiet",children:"Reading the logs\u2026"})});if(!a.runs.length)return u(ql,{list:a,failure:d});let b=bo.filter(C=>a.runs.some(P=>P.modes.includes(C)));b[0]&&b[0]!==n&&s(b[0]);let _=a.runs.filter(C=>Gl(C.name,t.filter??"")),v=qr(t),y=_.filter(C=>!v.has(C.name)),M=y.find(C=>C.name===t.run)??y.find(C=>C.summary)??y[0],T=M?.name!==(t.run??M?.name),S={...t,mode:r,...T&&{first:void 0,last:void 0,rank:void 0}},R={viewState:S,go:C=>o({...S,mode:t.mode,run:M?.name,...C}),about:{run:M?.name,...i,rank:S.rank},dark:e};return u(Je.Provider,{value:h,children:u(Ir.Provider,{value:R,children:[u("div",{class:"page",children:[u(Vu,{modes:b,all:a.runs,listed:_}),u("main",{children:[u("h1",{class:"visually-hidden",children:"Step time"}),u(qu,{runs:y,open:M}),d,a.problems.map(C=>u(et,{children:C},C)),u(Mm,{runs:y,open:M})]})]}),u(Dl,{})]})})}function Mm({runs:e,open:t}){let{viewState:o}=re(),n=`${o.mode}/${t?.name}`;return t&&o.view==="step"?u(Bu,{},n):t&&o.view==="compare"?u(Bl,{runs:e,open:t}):t&&o.view==="ranks"?u(Zl,{run:t},n):t&&o.view==="ops"?u(Ns,{},n):u(me,{children:[u(jl,{runs:e,open:t?.name}),t&&u(Iu,{name:t.name},n)]})}var Ku=`/* The greys and the orange are TensorBoard's own. */
:root {
  color-scheme: light;
  --page: #f5f6f7;
  --surface: #fff;
  --text: #212121;
  --quiet: #616161;
  --line: #e0e0e0;
  --accent: #f57c00;
  --accent-text: #a84b00;
  --chosen: #fff3e0;
  --good: #00694d;
  --bad: #b3261e;
}
:root.dark {
  color-scheme: dark;
  --page: #282828;
  --surface: #303030;
  --text: #fff;
  --quiet: #bdbdbd;
  --line: #555;
  --accent: #ef6c00;
  --accent-text: #ffb066;
  --chosen: #463a2c;
  --good: #6fdcb8;
  --bad: #ffab9f;
}
* {
  box-sizing: border-box;
}
body {
  margin: 0;
  background: var(--page);
  color: var(--text);
  font:
    13px / 1.45 Roboto,
    system-ui,
    sans-serif;
}
button,
input,
select {
  font: inherit;
  color: inherit;
  accent-color: var(--accent);
}
button {
  border: 0;
  padding: 0;
  background: none;
  cursor: pointer;
}
:focus-visible {
  outline: 2px solid var(--accent);
  outline-offset: -2px;
}
h2,
h3 {
  margin: 0;
  font-size: 14px;
  font-weight: 500;
  white-space: nowrap;
}
b {
  font-weight: 500;
}
small {
  display: block;
  color: var(--quiet);
  font-size: 12px;
}
label {
  display: flex;
  align-items: center;
  gap: 4px;
  cursor: pointer;
  overflow-wrap: anywhere;
}
fieldset {
  min-width: 0;
  margin: 0;
  padding: 0;
  border: 0;
}
legend {
  padding: 0 0 6px;
  font-weight: 500;
}
.quiet {
  color: var(--quiet);
}
.link {
  padding: 0;
  color: var(--accent-text);
  text-decoration: none;
  white-space: nowrap;
}

.page {
  display: grid;
  grid-template-columns: clamp(196px, 17vw, 270px) minmax(0, 1fr);
  height: 100vh;
}
aside {
  display: flex;
  flex-direction: column;
  gap: 18px;
  padding: 16px;
  overflow-y: auto;
  border-right: 1px solid var(--line);
  background: var(--surface);
}
main {
  padding: 0 20px 32px;
  overflow-y: auto;
}
.empty {
  max-width: 720px;
  margin: 24px auto;
  font-size: 14px;
}
pre {
  padding: 16px;
  overflow-x: auto;
  border: 1px solid var(--line);
  border-radius: 4px;
  background: var(--surface);
}
code {
  overflow-wrap: anywhere;
}
.notice {
  margin: 0 0 10px;
  padding: 8px 12px;
  border-left: 3px solid var(--accent);
  background: var(--chosen);
  overflow-wrap: anywhere;
}

input:not([type="checkbox"]),
select {
  min-width: 0;
  padding: 4px 8px;
  border: 1px solid var(--line);
  border-radius: 4px;
  background: var(--surface);
}
input::placeholder {
  color: var(--quiet);
}
code {
  font-size: 12px;
}
p code {
  padding: 1px 4px;
  border-radius: 3px;
  background: #8882;
}
.link:hover {
  text-decoration: underline;
}
.link:disabled {
  color: var(--quiet);
  cursor: default;
}
.visually-hidden {
  position: absolute;
  clip-path: inset(50%);
}
.unbroken {
  white-space: nowrap;
}
.title {
  margin: 18px 0 8px;
  font-size: 17px;
  font-weight: 500;
  overflow-wrap: anywhere;
}
.healthy,
.faster {
  color: var(--good);
}
.slower {
  color: var(--bad);
}
`;var ju=`.card {
  min-width: 0;
  padding: 12px 16px;
  border: 1px solid var(--line);
  border-radius: 4px;
  background: var(--surface);
}
.card header {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 14px;
  min-height: 26px;
  margin-bottom: 8px;
}
.card header .quiet {
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  gap: 2px 14px;
}
.card p {
  margin: 8px 0 0;
}
.cards {
  display: flex;
  flex-wrap: wrap;
  align-items: stretch;
  gap: 12px;
}
.cards > * {
  flex: 1 1 380px;
}
.cards > .wide {
  flex-basis: 100%;
}

.choice {
  display: flex;
}
.choice button {
  flex: 1;
  padding: 3px 10px;
  white-space: nowrap;
  border: 1px solid var(--line);
}
.choice button + button {
  border-left: 0;
}
.choice button[aria-pressed="true"] {
  background: var(--chosen);
  color: var(--accent-text);
  font-weight: 500;
}
.choice button:disabled {
  opacity: 0.4;
  cursor: default;
}
header .choice legend {
  position: absolute;
  clip-path: inset(50%);
}
.picker input[type="search"] {
  width: 100%;
}
.picker label {
  padding: 4px 0;
}
.picker .all {
  margin: 4px 0;
  border-bottom: 1px solid var(--line);
  color: var(--quiet);
}

.badge {
  margin-left: 6px;
  padding: 0 6px;
  border: 1px solid var(--accent);
  border-radius: 8px;
  color: var(--accent-text);
  font-size: 11px;
  white-space: nowrap;
}
.bar {
  display: flex;
  min-width: 2px;
  height: 36px;
  overflow: hidden;
  border-radius: 3px;
}
.segment {
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  overflow: hidden;
  font-size: 12px;
  line-height: 1.25;
  white-space: nowrap;
  container-type: inline-size;
}
@container (max-width: 62px) {
  .segment-ms {
    display: none;
  }
}
@container (max-width: 28px) {
  .segment-share {
    display: none;
  }
}
.phase-name i {
  display: inline-block;
  width: 10px;
  height: 10px;
  margin-right: 6px;
  border-radius: 2px;
}

.chart {
  position: relative;
}
.chart .u-select {
  background: #f57c0040;
}
.tooltip {
  position: absolute;
  top: 14px;
  z-index: 1;
  margin-left: 14px;
  padding: 8px 10px;
  border: 1px solid var(--line);
  border-radius: 4px;
  background: var(--surface);
  box-shadow: 0 2px 8px #0003;
  font-variant-numeric: tabular-nums;
  white-space: nowrap;
  pointer-events: none;
}
.tooltip.on-left {
  margin-left: -14px;
  transform: translateX(-100%);
}
.tooltip div {
  display: flex;
  justify-content: space-between;
  gap: 20px;
}

.scrolls {
  max-height: 330px;
  overflow: auto;
}
table {
  width: 100%;
  border-spacing: 0;
  font-variant-numeric: tabular-nums;
}
th,
td {
  padding: 5px 8px;
  border-bottom: 1px solid var(--line);
  font-weight: 400;
  text-align: right;
  white-space: nowrap;
}
thead th {
  position: sticky;
  top: 0;
  background: var(--surface);
  color: var(--quiet);
}
tfoot th,
tfoot td {
  border-bottom: 0;
  font-weight: 500;
}
dl {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(190px, 1fr));
  gap: 8px 20px;
  margin: 0;
  overflow-wrap: anywhere;
}
dt {
  color: var(--quiet);
  font-size: 12px;
}
dd {
  margin: 0;
}
.stamp {
  color: var(--quiet);
  font-size: 0.85em;
  font-weight: 400;
}
.stamped {
  display: inline-block;
}
.figures {
  grid-template-columns: repeat(auto-fill, minmax(150px, 1fr));
}
.figures dd {
  font-size: 15px;
}
.cards > .notice {
  flex-basis: 100%;
  margin: 0;
}
.card:focus {
  outline: none;
}
.card > header:last-child {
  margin-bottom: 0;
}
.term {
  text-align: inherit;
  cursor: help;
}
.hint {
  position: fixed;
  z-index: 3;
  padding: 7px 10px;
  border-radius: 4px;
  background: var(--text);
  color: var(--surface);
  font-size: 12px;
  overflow-wrap: anywhere;
  pointer-events: none;
}
.tooltip.wraps {
  width: max-content;
  max-width: 360px;
  white-space: normal;
  overflow-wrap: anywhere;
}
.select {
  gap: 6px;
  min-width: 0;
  white-space: nowrap;
}
.select select {
  max-width: min(380px, 26vw);
  text-overflow: ellipsis;
}
.field {
  justify-content: space-between;
}
.field input {
  width: 64px;
}
.text,
.picture {
  text-align: left;
  white-space: normal;
  overflow-wrap: break-word;
}
.text:first-child {
  padding-left: 0;
}
td.picture {
  width: 26%;
  min-width: 70px;
}
thead th {
  z-index: 1;
}
.short {
  max-height: 236px;
}
.tall {
  max-height: calc(100vh - 190px);
}
.more {
  margin: 8px 0;
}
.meter {
  display: block;
  min-width: 1px;
  height: 8px;
  border-radius: 2px;
  background: #8a939b;
}
.bar.thin {
  height: 16px;
}
.change {
  position: relative;
  display: block;
  height: 14px;
  background: linear-gradient(var(--quiet), var(--quiet)) 50% / 1px 100% no-repeat;
}
.change i {
  position: absolute;
  top: 2px;
  height: 10px;
}
.pair {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) auto;
  align-items: center;
  gap: 6px 14px;
  margin-top: 14px;
}
.pair b {
  text-align: right;
}
`;var Yu=`.runs {
  max-height: 36vh;
  margin: 0 -8px;
  overflow-y: auto;
}
.run {
  display: grid;
  grid-template-columns: minmax(110px, 21%) minmax(0, 1fr) 132px minmax(100px, 17%);
  align-items: center;
  gap: 14px;
  width: 100%;
  min-height: 48px;
  padding: 5px 8px;
  border-radius: 4px;
  text-align: left;
}
.run:hover {
  background: var(--page);
}
.run[aria-pressed="true"] {
  background: var(--chosen);
}
.run-name {
  overflow-wrap: anywhere;
}
.run-total {
  text-align: right;
  font-variant-numeric: tabular-nums;
}
.run-total .rate {
  display: flex;
  justify-content: flex-end;
  white-space: pre;
}
.rate span {
  overflow: hidden;
  text-overflow: ellipsis;
}
.run-total b {
  font-size: 15px;
}
.run-finding {
  font-size: 12px;
  line-height: 1.3;
}
.run-finding.findings {
  color: var(--accent-text);
  font-weight: 500;
}
.run-finding small {
  font-weight: 400;
}
.view-bar {
  position: sticky;
  top: 0;
  z-index: 2;
  display: flex;
  align-items: center;
  gap: 14px;
  margin-bottom: 12px;
  border-bottom: 1px solid var(--line);
  background: var(--page);
}
nav {
  display: flex;
  flex: 1;
}
nav button {
  padding: 12px 14px 9px;
  border-bottom: 2px solid transparent;
  color: var(--quiet);
  font-size: 14px;
  font-weight: 500;
  white-space: nowrap;
}
nav button[aria-current] {
  border-color: var(--accent);
  color: var(--text);
}
.go-to {
  width: 110px;
}
.finding {
  display: grid;
  grid-template-columns: 76px minmax(0, 1fr);
  align-items: start;
  gap: 16px;
  overflow-wrap: anywhere;
}
.finding + .finding {
  margin-top: 10px;
  padding-top: 10px;
  border-top: 1px solid var(--line);
}
.finding > div p {
  margin: 3px 0 0;
}
.gain .term {
  width: 100%;
  padding: 5px 0;
  border-radius: 4px;
  background: var(--chosen);
  line-height: 1.2;
  text-align: center;
}
.gain b {
  color: var(--accent-text);
  font-size: 20px;
}
.legend {
  display: flex;
  flex-wrap: wrap;
  gap: 2px 16px;
  padding-left: 64px;
  font-size: 12px;
}
.histograms {
  display: grid;
  grid-template-columns: fit-content(30%) minmax(0, 1fr);
  align-items: end;
  gap: 8px 12px;
  padding-right: 16px;
  overflow-wrap: anywhere;
}
.histogram {
  display: flex;
  height: 28px;
  border-bottom: 1px solid var(--line);
}
.histogram span {
  display: flex;
  flex: 1;
  align-items: end;
}
.histogram i {
  flex: 1;
  min-height: 2px;
}
.scale {
  position: relative;
  height: 16px;
}
.scale small {
  position: absolute;
  white-space: nowrap;
  transform: translateX(-50%);
}
.sides {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 8px 18px;
}
.verdict {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 8px 24px;
}
.verdict > div {
  flex: 1 1 300px;
}
.verdict > div > b {
  margin-right: 12px;
  font-size: 24px;
  text-transform: capitalize;
}
.verdict .term {
  font-size: 15px;
}
.verdict svg {
  fill: var(--text);
  font-size: 12px;
}
.verdict text {
  fill: var(--quiet);
}
.margin {
  fill: #8883;
}
.rule {
  stroke: #8888;
}
.whisker {
  fill: none;
  stroke: var(--text);
  stroke-width: 2;
}
.user-code {
  font-weight: 700;
}
.card:has(.roomy) {
  flex-basis: 520px;
}
.ramp {
  display: inline-block;
  width: 110px;
  height: 10px;
  border-radius: 2px;
}
.ranks td.picture {
  width: 40%;
  min-width: 140px;
}
.ops table {
  table-layout: fixed;
}
.ops .figure {
  width: 104px;
}
.ops .picture {
  width: 130px;
}
.ops .text {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.run .stamp,
.picker .stamp {
  display: block;
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.picker label > span,
.run-name {
  min-width: 0;
}
`;function Am(){let e=document.createElement("style");e.textContent=bl+Ku+ju+Yu,document.head.append(e),document.documentElement.lang="en",document.title||="Step time",gl(u(Gu,{}),document.body.appendChild(document.createElement("div")))}Pe&&Am();export{Am as render};
/*! Bundled libraries:

preact

The MIT License (MIT)

Copyright (c) 2015-present Jason Miller

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all
copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
SOFTWARE.

uplot

The MIT License (MIT)

Copyright (c) 2022 Leon Sorokin

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in
all copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN
THE SOFTWARE.
*/
